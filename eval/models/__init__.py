"""The models that can be put to a benchmark."""

import os

from eval.models.interface import Model

__all__ = ["HF_PREFIX", "Model", "load"]

HF_PREFIX = "hf:"


def load(
    name: str | None,
    *,
    guarded: bool,
    batch_size: int,
    device: str | None,
    load_in_4bit: bool,
    backend: str | None = None,
) -> Model:
    device = _device_of_this_process(device)
    if name and name.startswith(HF_PREFIX):
        from eval.models.image_text import ImageTextModel

        return ImageTextModel(name.removeprefix(HF_PREFIX), batch_size, device, load_in_4bit)
    from assistant import Assistant
    from eval.models.checkpoint import CheckpointModel

    assistant = Assistant.load(name, device=device, backend=backend, load_in_4bit=load_in_4bit)
    return CheckpointModel(assistant, guarded, batch_size)


def _device_of_this_process(device: str | None) -> str | None:
    if "LOCAL_RANK" not in os.environ or device not in (None, "cuda"):
        return device
    import torch

    gpus = torch.cuda.device_count()
    return f"cuda:{int(os.environ['LOCAL_RANK']) % gpus}" if gpus else device
