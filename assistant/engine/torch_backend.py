"""The torch modules as they are: CUDA, MPS, any CPU, 4-bit."""

from typing import Any, Self

import torch
from tokenizers import Tokenizer
from transformers import DynamicCache

from assistant.engine.backend import Floats, Sight, Step, sights
from assistant.model.checkpoint import Checkpoint
from assistant.model.decoder import load_tokenizer, plain_tokenizer
from assistant.model.network import Network, choose_device, fastest_dtype
from assistant.model.room import check_room


class TorchBackend:
    def __init__(self, network: Network, tokenizer: Tokenizer) -> None:
        self.network, self.tokenizer = network.eval(), tokenizer
        decoder = network.decoder
        precision = "nf4" if getattr(decoder, "is_loaded_in_4bit", False) else str(decoder.dtype)
        self.description = {
            "backend": "torch",
            "device": network.device.type,
            "precision": precision.removeprefix("torch."),
        }
        self.batch_tokens, self.token_cost = (
            (384, 0.2) if network.device.type == "cpu" else (2048, 0.03)
        )
        self.max_positions: int = decoder.config.max_position_embeddings

    @classmethod
    def load(cls, checkpoint: Checkpoint, *, device: str | None, load_in_4bit: bool) -> Self:
        where = choose_device(device)
        decoder = checkpoint.manifest.decoder.model_copy(update={"load_in_4bit": load_in_4bit})
        check_room(decoder, where, fastest_dtype(where), training=False)
        network = Network.load(
            checkpoint, device=where, dtype=fastest_dtype(where), load_in_4bit=load_in_4bit
        )
        if not load_in_4bit:  # merged into 4-bit weights, the adapter would be rounded away
            network.decoder = network.decoder.merge_and_unload()
        return cls(network, plain_tokenizer(load_tokenizer(checkpoint.manifest.decoder)))

    @torch.inference_mode()
    def see(self, squares: Floats) -> list[Sight]:
        outputs = self.network.vision(torch.from_numpy(squares).to(self.network.device))
        return sights([output.cpu().numpy() for output in outputs])

    def new_cache(self) -> Any:
        return DynamicCache()

    @torch.inference_mode()
    def forward(self, cache: Any, step: Step) -> Floats:
        network = self.network
        tokens, image_tokens, positions, visible, outputs = (
            torch.from_numpy(array).to(network.device) for array in step
        )
        embeddings = network.embed(tokens[None], image_tokens)
        states = network.hidden_states(embeddings, positions[None], visible[None], cache)
        return network.logits(states[0, outputs]).cpu().numpy()
