"""The language model: a frozen base with a LoRA adapter."""

import os
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM, AutoTokenizer, BitsAndBytesConfig

from assistant.model.hub import fetch
from assistant.model.spec import DecoderSpec

# Else loading Vicuna's .bin files asks the hub to convert them.
os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")


def load_decoder(
    spec: DecoderSpec,
    *,
    device: torch.device,
    dtype: torch.dtype | str,
    adapter: Path | None = None,
) -> Any:
    """The base model with the given adapter, or with a new one."""
    quantization = None
    if spec.load_in_4bit:
        quantization = BitsAndBytesConfig(
            load_in_4bit=True,
            bnb_4bit_quant_type="nf4",
            bnb_4bit_use_double_quant=True,
            bnb_4bit_compute_dtype=dtype,
        )
    base: Any = AutoModelForCausalLM.from_pretrained(
        fetch(spec),
        dtype=dtype,
        quantization_config=quantization,
        device_map={"": device},
        use_kernels=False,  # they are code that the hub would send, at every start
    )
    for module in base.modules():
        # bitsandbytes would repack these weights at the first evaluation, after which
        # gradients through them are silently zero.
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False
    if adapter:
        return PeftModel.from_pretrained(base, adapter, is_trainable=True, torch_device="cpu")
    lora = spec.lora
    return get_peft_model(
        base,
        LoraConfig(
            r=lora.rank,
            lora_alpha=lora.alpha,
            lora_dropout=lora.dropout,
            target_modules=lora.targets if isinstance(lora.targets, str) else list(lora.targets),
            task_type="CAUSAL_LM",
        ),
    )


def load_tokenizer(spec: DecoderSpec) -> Any:
    """The transformers tokenizer, which knows the chat template and the special tokens."""
    return AutoTokenizer.from_pretrained(fetch(spec))


def plain_tokenizer(tokenizer: Any) -> Tokenizer:
    """Its core, which serving can store and load without transformers."""
    plain = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
    plain.no_truncation()
    plain.no_padding()
    return plain
