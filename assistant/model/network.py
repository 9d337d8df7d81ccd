"""The whole model in torch, and how it is written to and read from a checkpoint folder."""

import copy
from pathlib import Path
from typing import Any, Self

import torch
from huggingface_hub.utils.tqdm import enable_progress_bars
from peft import get_peft_model_state_dict
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers.utils import logging

from assistant.errors import InputError
from assistant.model.cells import CellNetworks
from assistant.model.checkpoint import ADAPTER, ENCODER, HEAD, PROJECTOR, Checkpoint
from assistant.model.decoder import load_decoder
from assistant.model.encoder import Encoder
from assistant.model.head import Head
from assistant.model.projector import Projector
from assistant.model.spec import DecoderSpec, ProjectorSpec

logging.set_verbosity_error()
logging.disable_progress_bar()
# That silenced downloads too, which are the bars worth seeing.
enable_progress_bars()


class Vision(nn.Module):
    """Prepared pixels to all that the rest needs of an image, in the order of `Sight`."""

    def __init__(self, encoder: Encoder, projector: Projector, head: Head) -> None:
        super().__init__()
        self.encoder, self.projector, self.head = encoder, projector, head

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        tokens = self.encoder.tokens(pixels)
        features, maps = self.encoder.pool(tokens), self.head.locate(self.encoder.patches(tokens))
        scores, familiarity, embedding = self.head(features)
        return self.projector(features), scores, maps, familiarity, embedding


class Network(nn.Module):
    def __init__(
        self,
        encoder: Encoder,
        head: Head,
        projector: ProjectorSpec,
        decoder: DecoderSpec,
        *,
        device: torch.device,
        dtype: torch.dtype | str,
        adapter: Path | None = None,
    ) -> None:
        super().__init__()
        self.decoder: Any = load_decoder(decoder, device=device, dtype=dtype, adapter=adapter)
        width = self.decoder.config.hidden_size
        mapping = Projector(
            tokens=encoder.spec.tokens,
            width=encoder.width,
            hidden=projector.hidden_size or width,
            output=width,
        )
        self.vision = Vision(encoder, mapping, head).to(device)
        self.device = device
        # cuDNN's attention plans anew for each length, and nearly every pass has another.
        torch.backends.cuda.enable_cudnn_sdp(False)

    @classmethod
    def load(
        cls,
        checkpoint: Checkpoint,
        *,
        device: torch.device,
        dtype: torch.dtype | str,
        load_in_4bit: bool = False,
    ) -> Self:
        manifest, folder = checkpoint.manifest, checkpoint.folder
        encoder = Encoder(manifest.encoder, load_file(folder / ENCODER))
        network = cls(
            encoder,
            load_head(folder / HEAD, encoder),
            manifest.projector,
            manifest.decoder.model_copy(update={"load_in_4bit": load_in_4bit}),
            device=device,
            dtype=dtype,
            adapter=folder / ADAPTER,
        )
        network.load_projector(checkpoint)
        return network.eval()

    def load_projector(self, checkpoint: Checkpoint) -> None:
        self.vision.projector.load_state_dict(load_file(checkpoint.folder / PROJECTOR))

    def save(self, folder: Path, *, base_model: str) -> None:
        save_file(self.vision.encoder.adapter, folder / ENCODER)
        save_file(self.vision.projector.state_dict(), folder / PROJECTOR)
        save_file(self.vision.head.state_dict(), folder / HEAD)
        config = copy.deepcopy(self.decoder.peft_config["default"])
        config.base_model_name_or_path, config.inference_mode = base_model, True
        config.target_modules = sorted({name.rpartition(".")[2] for name in config.target_modules})
        config.save_pretrained(folder / ADAPTER)
        weights = get_peft_model_state_dict(self.decoder, save_embedding_layers=False)
        save_file(
            {name: weight.half() for name, weight in weights.items()},
            folder / ADAPTER / "adapter_model.safetensors",
            metadata={"format": "pt"},
        )

    def hidden_states(
        self, embeddings: Tensor, positions: Tensor, visible: Tensor, cache: Any = None
    ) -> Tensor:
        """Run the decoder. `visible[row, i, j]` says whether token i may attend to token j."""
        mask = torch.zeros_like(visible, dtype=embeddings.dtype)
        mask.masked_fill_(~visible, torch.finfo(embeddings.dtype).min)
        states: Tensor = self.decoder.get_decoder()(
            inputs_embeds=embeddings,
            position_ids=positions,
            attention_mask=mask[:, None],
            cache=cache,
            use_cache=cache is not None,
        ).last_hidden_state
        return states

    def embed(self, tokens: Tensor, image_tokens: Tensor) -> Tensor:
        """Embed token ids, where id -1 - n stands for row n of `image_tokens`."""
        embeddings: Tensor = self.decoder.get_input_embeddings()(tokens.clamp(min=0))
        is_image = tokens < 0
        if not len(image_tokens):
            return embeddings
        rows = image_tokens[-1 - tokens[is_image]].to(embeddings.dtype)
        return embeddings.index_put((is_image,), rows)

    def logits(self, states: Tensor) -> Tensor:
        scores: Tensor = self.decoder.get_output_embeddings()(states)
        return scores.float()


def load_head(file: Path, encoder: Encoder) -> Head:
    weights = load_file(file)
    head = Head(encoder, scores=len(weights["bias"]), prototypes=len(weights["prototypes"]))
    if "cells.inner" in weights:
        members, width, hidden = weights["cells.inner"].shape
        head.cells = CellNetworks(
            members=members, cells=len(head.mean), width=width, hidden=hidden, scores=len(head.bias)
        ).requires_grad_(False)
    head.load_state_dict(weights)
    return head


def choose_device(name: str | None) -> torch.device:
    """The named device, else CUDA where present, else the CPU."""
    if name in (None, "auto"):
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        cause = str(error).splitlines()[0].partition(". ")[0]
        raise InputError(f"device {name}: not available here ({cause})") from error


def fastest_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it; emulating it is far slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = (
            device.type == "cpu"
            and torch.backends.cpu.get_cpu_capability() == "AVX512"
            and torch.cpu._is_avx512_bf16_supported()
        )
    return torch.bfloat16 if native else torch.float32
