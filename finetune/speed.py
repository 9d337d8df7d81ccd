"""Time our packed training against a padded peft loop, both on cached features."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from assistant import corpora
from assistant.model.checkpoint import Checkpoint
from assistant.model.decoder import load_tokenizer, plain_tokenizer
from assistant.model.network import Network, choose_device, fastest_dtype
from assistant.model.prompt import Prompter, image_ids
from finetune.features import FeatureStore
from finetune.instruct.answers import answer_turn
from finetune.instruct.dialogue import Dialogue, Turn
from finetune.loss import row_logits, token_losses
from finetune.packing import Packer
from finetune.pictures import Picture

PADDED_BATCH = 16
IGNORED = -100


def questions_a_second(
    checkpoint: Checkpoint, data: Path, images: int, device: str | None
) -> dict[str, float]:
    """Forward and backward passes over the questions of some SLAKE training images."""
    manifest, where = checkpoint.manifest, choose_device(device)
    network = Network.load(checkpoint, device=where, dtype=fastest_dtype(where))
    prompter = Prompter(manifest.prompt, plain_tokenizer(load_tokenizer(manifest.decoder)))
    records = [record for record in corpora.read("slake", data) if record.split == "train"]
    dialogues = [
        Dialogue(each.images[0], threads=[[answer_turn(q, each.source)] for q in each.questions])
        for each in Random(0).sample(records, min(images, len(records)))
    ]
    examples = [(Path(str(each.image)), turn) for each in dialogues for (turn,) in each.threads]
    row_tokens = manifest.recipe["training"]["row_tokens"]
    packer = Packer(prompter, manifest.encoder.tokens, row_tokens, 4096)

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        store = FeatureStore(network.vision.encoder, Path(folder))
        store.fill([Picture(image) for image, _ in examples])

        def packed() -> None:
            for row in packer.pack(dialogues):
                token_losses(row_logits(network, store, [row]), [row]).mean().backward()

        def padded() -> None:
            for at in range(0, len(examples), PADDED_BATCH):
                _padded_loss(network, store, prompter, examples[at : at + PADDED_BATCH]).backward()

        _padded_loss(network, store, prompter, examples[:2]).backward()  # warms up
        loops = {"radassist": packed, "padded peft loop": padded}
        return {name: len(examples) / _seconds(loop, where) for name, loop in loops.items()}


def _padded_loss(
    network: Network, store: FeatureStore, prompter: Prompter, batch: list[tuple[Path, Turn]]
) -> Tensor:
    rows, labels = [], []
    for number, (_, turn) in enumerate(batch):
        image = image_ids(number, store.encoder.spec.tokens)
        rows.append(prompter.encode(turn.message, image=image, reply=turn.reply, finished=True))
        start = len(prompter.encode(turn.message, image=image))
        labels.append([IGNORED] * start + rows[-1][start:])

    def padded(sequences: list[list[int]], value: int) -> Tensor:
        return pad_sequence(list(map(torch.tensor, sequences)), True, value).to(network.device)

    features = store.get([Picture(image) for image, _ in batch]).to(network.device)
    loss: Tensor = network.decoder(
        inputs_embeds=network.embed(
            padded(rows, 0), network.vision.projector(features).flatten(0, 1)
        ),
        attention_mask=padded([[1] * len(row) for row in rows], 0),
        labels=padded(labels, IGNORED),
        use_cache=False,
    ).loss
    return loss


def _seconds(work: Callable[[], None], device: torch.device) -> float:
    start = time.perf_counter()
    work()
    if device.type == "cuda":
        torch.cuda.synchronize(device)
    return time.perf_counter() - start
