"""Any image-text-to-text model of transformers, such as MedGemma or LLaVA."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor, BitsAndBytesConfig

from assistant.errors import InputError
from assistant.imaging import load_image
from assistant.reports.vocabulary import CHEXPERT, display_name
from eval.items import Output, digest
from eval.models.interface import Ask, Study, batched

PROMPTS = {
    "answer": "{} Answer with a single word or a short phrase.",
    "report": "Write the radiology report for this chest radiograph, with Findings and Impression.",
    "findings": "Does this chest radiograph show {}? Answer yes or no.",
}
MAX_NEW_TOKENS = {"answer": 32, "report": 384}
FINDINGS = (*CHEXPERT, "emphysema")

Turns = list[dict[str, Any]]
Pictures = dict[Path, Image.Image]


class ImageTextModel:
    guarded = False
    training_images = None

    def __init__(self, name: str, batch_size: int, device: str | None, load_in_4bit: bool) -> None:
        quantization = (
            {"quantization_config": BitsAndBytesConfig(load_in_4bit=True)} if load_in_4bit else {}
        )
        try:
            self._processor: Any = AutoProcessor.from_pretrained(name)
            self._model: Any = AutoModelForImageTextToText.from_pretrained(
                name, device_map=device or "auto", use_kernels=False, **quantization
            )
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise InputError(f"{name}: not an image-text-to-text model ({cause})") from error
        if not self._processor.chat_template:
            raise InputError(f"{name}: its processor has no chat template to put a question in")
        self._tokenizer = self._processor.tokenizer
        self._tokenizer.padding_side = "left"
        self._tokenizer.pad_token = self._tokenizer.pad_token or self._tokenizer.eos_token
        self._batch_size = batch_size
        self.identity = f"hf:{name} {_revision(name, self._model)}"
        self.decoding = {
            "backend": "transformers",
            "precision": "4-bit" if load_in_4bit else str(self._model.dtype).removeprefix("torch."),
            "greedy": True,
            "max_new_tokens": MAX_NEW_TOKENS,
            "prompts": PROMPTS,
        }

    def respond(self, asks: Sequence[Ask]) -> dict[Ask, Output]:
        pictures = {path: _picture(path) for path in {p for ask in asks for p in ask.study.images}}
        outputs = {}
        with torch.inference_mode():
            for ask in asks:
                if ask.job == "findings":
                    outputs[ask] = self._findings(ask.study, pictures)
                elif ask.job == "loss":
                    outputs[ask] = self._loss(ask, pictures)
            for job in MAX_NEW_TOKENS:
                for batch in batched([ask for ask in asks if ask.job == job], self._batch_size):
                    chats = [
                        _turn(a.study, PROMPTS[job].format(a.message), pictures) for a in batch
                    ]
                    written = self._answers(chats) if job == "answer" else self._reports(chats)
                    outputs.update(zip(batch, written, strict=True))
        return outputs

    def _answers(self, chats: list[Turns]) -> list[Output]:
        texts, tokens, logits = self._generate(chats, MAX_NEW_TOKENS["answer"], logits=True)
        steps = self._model.compute_transition_scores(tokens, logits, normalize_logits=True)
        steps = steps.masked_fill(tokens == self._tokenizer.pad_token_id, 0)
        return [
            Output(prediction=text, confidence=confidence)
            for text, confidence in zip(texts, steps.sum(dim=1).exp().tolist(), strict=True)
        ]

    def _reports(self, chats: list[Turns]) -> list[Output]:
        texts, _, _ = self._generate(chats, MAX_NEW_TOKENS["report"], logits=False)
        return [Output(full_prediction=text) for text in texts]

    def _findings(self, study: Study, pictures: Pictures) -> Output:
        """With no head, a finding's probability is that of "yes" against "no" as the first word."""
        yes, no = self._first_tokens("yes"), self._first_tokens("no")
        probabilities: dict[str, float] = {}
        for names in batched(FINDINGS, self._batch_size):
            questions = [PROMPTS["findings"].format(display_name(name)) for name in names]
            _, _, (first,) = self._generate(
                [_turn(study, question, pictures) for question in questions], 1, logits=True
            )
            odds = first[:, yes].logsumexp(dim=1) - first[:, no].logsumexp(dim=1)
            probabilities.update(zip(names, odds.sigmoid().tolist(), strict=True))
        statuses = {name: "present" if p > 0.5 else "absent" for name, p in probabilities.items()}
        return Output(probabilities=probabilities, statuses=statuses)

    def _loss(self, ask: Ask, pictures: Pictures) -> Output:
        request = _turn(ask.study, PROMPTS["report"], pictures)
        reply = {"role": "assistant", "content": [{"type": "text", "text": ask.message}]}
        start = self._encode([request], add_generation_prompt=True)["input_ids"].shape[1]
        inputs = self._encode([[*request, reply]], continue_final_message=True)
        logits, tokens = self._model(**inputs).logits[0], inputs["input_ids"][0, start:]
        loss = torch.nn.functional.cross_entropy(
            logits[start - 1 : -1].float(), tokens, reduction="sum"
        )
        return Output(loss=(loss.item(), len(tokens)))

    def _generate(
        self, chats: list[Turns], limit: int, *, logits: bool
    ) -> tuple[list[str], torch.Tensor, tuple[torch.Tensor, ...]]:
        inputs = self._encode(chats, add_generation_prompt=True)
        result = self._model.generate(
            **inputs,
            max_new_tokens=limit,
            do_sample=False,
            num_beams=1,
            pad_token_id=self._tokenizer.pad_token_id,
            return_dict_in_generate=True,
            output_logits=logits,
        )
        tokens = result.sequences[:, inputs["input_ids"].shape[1] :]
        texts = self._tokenizer.batch_decode(tokens, skip_special_tokens=True)
        return [text.strip() for text in texts], tokens, result.logits

    def _encode(self, chats: list[Turns], **ending: bool) -> Any:
        inputs = self._processor.apply_chat_template(
            chats,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
            processor_kwargs={"padding": True},
            **ending,
        )
        return inputs.to(self._model.device, dtype=self._model.dtype)

    def _first_tokens(self, word: str) -> list[int]:
        spellings = (word, word.title(), f" {word}", f" {word.title()}")
        encoded = [self._tokenizer.encode(each, add_special_tokens=False) for each in spellings]
        return sorted(
            {tokens[0] for tokens in encoded if self._tokenizer.decode(tokens[:1]).strip()}
        )


def _turn(study: Study, text: str, pictures: Pictures) -> Turns:
    context = f"Indication: {study.indication}\n" if study.indication else ""
    images = [{"type": "image", "image": pictures[path]} for path in study.images]
    return [{"role": "user", "content": [*images, {"type": "text", "text": context + text}]}]


def _picture(path: Path) -> Image.Image:
    return Image.fromarray((load_image(path).pixels * 255).round().astype("uint8")).convert("RGB")


def _revision(name: str, model: Any) -> str:
    """What changes when the weights do, so that a run never resumes with others."""
    if not Path(name).is_dir():
        return str(model.config._commit_hash)[:12]
    files = sorted(file for file in Path(name).iterdir() if file.is_file())
    return digest([(file.name, file.stat().st_size, file.stat().st_mtime) for file in files])[:12]
