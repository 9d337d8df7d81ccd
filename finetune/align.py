"""A warm-up for the projector that needs no pass through the decoder.

Each image's tokens are pointed at the embeddings of the words that its answers use. The decoder
then starts from an image that already reads like "CT abdomen liver".
"""

from collections import Counter
from collections.abc import Sequence

import torch
from tokenizers import Tokenizer
from torch.nn import functional

from assistant.corpora import Record
from assistant.model.network import Network
from assistant.progress import track
from finetune.features import FeatureStore
from finetune.pictures import Picture

BATCH = 32
MIN_IMAGES_A_WORD = 5
SHARPNESS = 20
LEARNING_RATE = 1e-3


def align(
    network: Network,
    store: FeatureStore,
    tokenizer: Tokenizer,
    records: Sequence[Record],
    epochs: int,
) -> None:
    asked = [record for record in records if record.questions]
    bags = [_words(record, tokenizer) for record in asked]
    counts = Counter(word for bag in bags for word in bag)
    vocabulary = sorted(word for word, count in counts.items() if count >= MIN_IMAGES_A_WORD)
    if not vocabulary or not epochs:
        return
    device, projector = network.device, network.vision.projector
    table = network.decoder.get_input_embeddings().weight.detach()[vocabulary].float()
    directions = functional.normalize(table - table.mean(dim=0), dim=-1)
    length = table.norm(dim=-1).mean()
    present = torch.tensor([[word in bag for word in vocabulary] for bag in bags], device=device)
    bias = torch.logit(present.float().mean(dim=0), eps=1e-3).requires_grad_()
    pictures = [Picture(record.images[0]) for record in asked]
    store.fill(pictures)
    # An image counts by its questions, as it does in training.
    shares = torch.tensor([float(len(record.questions)) for record in asked])

    optimizer = torch.optim.AdamW([*projector.parameters(), bias], lr=LEARNING_RATE)
    steps = epochs * -(-len(asked) // BATCH)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, steps)
    projector.train()
    for _ in track(range(steps), "Aligning the projector"):
        rows = torch.multinomial(shares, BATCH, replacement=True)
        tokens = projector(store.get([pictures[row] for row in rows]).to(device))
        likeness = SHARPNESS * functional.normalize(tokens, dim=-1) @ directions.T
        logits = likeness.logsumexp(dim=1) - torch.tensor(tokens.shape[1]).log() + bias
        loss = functional.binary_cross_entropy_with_logits(
            logits, present[rows].float(), reduction="sum"
        )
        # Tokens as long as words' are what the decoder's first layer expects.
        loss = loss / BATCH + (tokens.norm(dim=-1) / length).log().square().mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()


def _words(record: Record, tokenizer: Tokenizer) -> set[int]:
    """The tokens of the open answers, and of the questions whose answer is yes."""
    texts = [
        {"yes": question.text, "no": ""}.get(question.answer.lower(), question.answer)
        for question in record.questions
    ]
    return set(tokenizer.encode(" " + " ".join(texts).lower(), add_special_tokens=False).ids)
