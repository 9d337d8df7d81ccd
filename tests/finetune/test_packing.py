from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.errors import InputError
from assistant.model.checkpoint import Checkpoint
from assistant.model.decoder import load_tokenizer, plain_tokenizer
from assistant.model.network import Network
from assistant.model.prompt import Prompter, image_ids
from finetune.features import FeatureStore
from finetune.instruct.dialogue import Dialogue, Turn
from finetune.loss import row_logits, token_losses
from finetune.packing import Packer, evened
from finetune.pictures import Picture


@pytest.fixture(scope="module")
def prompter(tiny_checkpoint):
    manifest = Checkpoint.open(tiny_checkpoint).manifest
    return Prompter(manifest.prompt, plain_tokenizer(load_tokenizer(manifest.decoder)))


def learned(prompter, rows):
    for row in rows:
        targets = iter(row["targets"])
        for length in row["turn_lengths"]:
            yield prompter.decode([next(targets) for _ in range(length)]).strip()


def test_packed_loss_equals_transformers_loss_on_each_conversation_alone(
    tiny_checkpoint, sided_images, prompter, tmp_path
):
    checkpoint = Checkpoint.open(tiny_checkpoint)
    network = Network.load(checkpoint, device=torch.device("cpu"), dtype=torch.float32)
    store = FeatureStore(network.vision.encoder, tmp_path)
    turns = [Turn("Is this a CT?", "Answer No", "t"), Turn("Is this an MRI?", "Answer Yes", "t")]
    images = [sided_images.with_name(f"{number}.png") for number in (0, 1)]
    (row,) = Packer(prompter, 4, 999, 999).pack(
        Dialogue(image, "", [[turn] for turn in turns]) for image in images
    )

    expected, unpacked = 0, 0
    for image in images:
        image_tokens = network.vision.projector(store.get([Picture(image)]))[0]
        for turn in turns:
            start = len(prompter.encode(turn.message, image=image_ids(0, 4)))
            tokens = torch.tensor(
                [
                    prompter.encode(
                        turn.message, image=image_ids(0, 4), reply=turn.reply, finished=True
                    )
                ]
            )
            labels = tokens.clone()
            labels[:, :start] = -100
            loss = network.decoder(inputs_embeds=network.embed(tokens, image_tokens), labels=labels)
            expected += loss.loss * (tokens.shape[1] - start)
            unpacked += tokens.shape[1]

    torch.testing.assert_close(
        token_losses(row_logits(network, store, [row]), [row]).sum(), expected
    )
    assert len(row["tokens"]) < unpacked / 2


phrases = st.text("abc ?é", min_size=1, max_size=12).map(lambda text: " ".join(f"x {text}".split()))
turns = st.builds(Turn, phrases, phrases, st.just("task"))
threads = st.lists(st.lists(turns, min_size=1, max_size=3), min_size=1, max_size=4)
images = st.sampled_from([None, Path("a"), Path("b")])


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.builds(Dialogue, images, st.just(""), threads), max_size=6), st.integers(1, 200))
def test_every_reply_is_learned_once_and_nothing_else_is(prompter, dialogues, row_tokens):
    rows = list(evened(Packer(prompter, 4, row_tokens, 999).pack(dialogues), 2))
    replies = [turn.reply for each in dialogues for thread in each.threads for turn in thread]
    assert sorted(learned(prompter, rows)) == sorted(replies)
    assert all(min(row["tokens"]) >= -4 * len(row["images"]) for row in rows)


def test_a_given_tag_is_not_learned(prompter):
    dialogue = Dialogue(threads=[[Turn("How is it treated?", "Answer Left", "t", given="Answer")]])
    assert list(learned(prompter, Packer(prompter, 4, 99, 999).pack([dialogue]))) == ["Left"]


def test_an_over_long_conversation_is_refused_not_cut(prompter):
    dialogue = Dialogue(Path("long.png"), threads=[[Turn("why " * 200, "Answer No", "t")]])
    with pytest.raises(InputError, match=r"long\.png.*at most 100"):
        list(Packer(prompter, 4, 99, 100).pack([dialogue]))
