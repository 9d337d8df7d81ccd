"""Conversations to token ids, the same way for training and for serving."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from tokenizers import Tokenizer

from assistant.errors import InputError
from assistant.model.spec import DecoderSpec, Spec
from assistant.reports.rewording import glossed

Exchange = tuple[str, str]

VICUNA_SYSTEM = (
    "A chat between a curious user and an artificial intelligence assistant. "
    "The assistant gives helpful, detailed, and polite answers to the user's questions."
)


class PromptFormat(Spec):
    """opening USER before_reply [space REPLY stop before_user USER before_reply]…"""

    bos_id: int | None = None
    opening: str
    indent: str = ""
    """Starts each message. After a space, its first word has the tokens that a reply copies."""
    before_reply: str
    space: str = ""
    stop: str
    stop_id: int
    before_user: str = ""

    @classmethod
    def of(cls, spec: DecoderSpec, tokenizer: Any) -> Self:
        """The format that a recipe names, spelt out for a transformers tokenizer."""
        ends = {"stop": tokenizer.eos_token, "stop_id": tokenizer.eos_token_id}
        if spec.prompt_format == "compact":
            return cls(
                bos_id=tokenizer.bos_token_id, opening="", indent=" ", before_reply="\n", **ends
            )
        if spec.prompt_format == "vicuna":
            return cls(
                bos_id=tokenizer.bos_token_id,
                opening=f"{VICUNA_SYSTEM} USER: ",
                before_reply=" ASSISTANT:",
                space=" ",
                before_user="USER: ",
                **ends,
            )
        if not tokenizer.chat_template:
            raise InputError(
                f"{spec.name} has no chat template: set decoder.prompt_format to vicuna or compact"
            )
        return cls._from_template(tokenizer)

    @classmethod
    def _from_template(cls, tokenizer: Any) -> Self:
        turns = [{"role": role, "content": "\0"} for role in ("user", "assistant", "user")]
        opening, before_reply, between, _ = tokenizer.apply_chat_template(
            turns, tokenize=False
        ).split("\0")
        special = tokenizer.added_tokens_encoder
        stop = min((name for name in special if name in between), key=between.index)
        cut = between.index(stop) + len(stop)
        has_bos = bool(tokenizer.bos_token) and opening.startswith(tokenizer.bos_token)
        return cls(
            bos_id=tokenizer.bos_token_id if has_bos else None,
            opening=opening.removeprefix(tokenizer.bos_token or ""),
            before_reply=before_reply.rstrip(" "),
            space=" " if before_reply.endswith(" ") else "",
            stop=between[:cut],
            stop_id=special[stop],
            before_user=between[cut:],
        )


class Prompter:
    def __init__(self, format: PromptFormat, tokenizer: Tokenizer) -> None:
        self.format, self.tokenizer = format, tokenizer
        added = tokenizer.get_added_tokens_decoder().values()
        self._special = re.compile("|".join(re.escape(t.content) for t in added if t.special))
        self._bos = [] if format.bos_id is None else [format.bos_id]

    def encode(
        self,
        message: str,
        *,
        image: Sequence[int] = (),
        context: str = "",
        history: Sequence[Exchange] = (),
        reply: str = "",
        finished: bool = False,
    ) -> list[int]:
        """The prompt, with as much of the reply as is given. `image` is its placeholder ids."""
        form = self.format
        text = f"{self._plain(context)}\n" if image or context else ""
        for earlier, answer in history:
            text += self._turn(earlier, answer) + form.stop + form.before_user
        text += self._turn(message, reply) + (form.stop if finished else "")
        # SentencePiece gives other tokens for a text cut in parts, so only the image cuts it.
        if image:
            return [*self._bos, *self._ids(form.opening), *image, *self._ids(text)]
        return [*self._bos, *self._ids(form.opening + text)]

    def decode(self, tokens: Sequence[int]) -> str:
        text: str = self.tokenizer.decode(list(tokens))
        return text

    def _turn(self, message: str, reply: str) -> str:
        form = self.format
        asked = form.indent + self._plain(" ".join(message.split())) + form.before_reply
        return asked + form.space + self._plain(reply) if reply else asked

    def _plain(self, text: str) -> str:
        """Break up what would read as a control token, so that typed text stays text."""
        return self._special.sub(lambda found: f"{found[0][:1]} {found[0][1:]}", text)

    def _ids(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False).ids
        return ids


def image_ids(index: int, tokens: int) -> range:
    """The placeholder ids of the `index`th image in a row or session: -1 - its rows' numbers."""
    return range(-1 - index * tokens, -1 - (index + 1) * tokens, -1)


# What follows is part of checkpoint format 1: trained decoders depend on these exact words.

SHORT_NAMES = {
    "enlarged_cardiomediastinum": "mediastinum",
    "lung_opacity": "opacity",
    "lung_lesion": "nodule",
    "pleural_effusion": "effusion",
    "pleural_other": "thickening",
    "support_devices": "device",
}
CLAIMS = ("present", "possible", "absent")
MAX_INDICATION_CHARACTERS = 200


def describe(claims: Mapping[str, str], indication: str = "") -> str:
    """The context line: what a draft may say of each finding, and why the study was made."""
    groups: Iterable[tuple[str, list[str]]] = (
        (claim, [SHORT_NAMES.get(name, name) for name in sorted(claims) if claims[name] == claim])
        for claim in CLAIMS
    )
    parts = [f" {claim.title()} {' '.join(names)}." for claim, names in groups if names]
    if indication := " ".join(indication.split())[:MAX_INDICATION_CHARACTERS]:
        parts.append(f" Indication: {indication}")
    return "".join(parts)


def sentence_job(job: str, sentence: str) -> str:
    """The message for a job on one sentence. Shown the glossary, a decoder need not memorise it."""
    if job == "plain":
        return f"In plain words: {glossed(sentence)}"
    return f"For the impression: {sentence}"
