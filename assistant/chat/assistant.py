"""A loaded checkpoint, from which chats are made."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from typing import Self, cast

import numpy as np

from assistant.chat.conversation import Chat
from assistant.chat.reply import Reply
from assistant.chat.speaker import Speaker
from assistant.chat.study import MAX_IMAGES, read_study
from assistant.chat.turn import Stream
from assistant.engine.backend import Backend, Floats, Sight, open_backend
from assistant.engine.drafting import Drafter
from assistant.engine.generation import Session
from assistant.errors import InputError
from assistant.imaging import ImageSource, load_image, prepare
from assistant.imaging.scan import Pixels
from assistant.model.checkpoint import HEAD, Checkpoint
from assistant.model.prompt import Prompter


class Assistant:
    """Safe to share among threads."""

    def __init__(self, checkpoint: Checkpoint, backend: Backend, *, drafting: bool = True) -> None:
        self.checkpoint, self.manifest, self.backend = checkpoint, checkpoint.manifest, backend
        self.identity = checkpoint.identity
        self.decoding = backend.description | {
            "search": "greedy",
            "drafting": str(drafting).lower(),
        }
        self._prompter = prompter = Prompter(self.manifest.prompt, backend.tokenizer)
        self._drafter = None
        if drafting:
            start = max(len(prompter.encode("")) - 1, 0)
            replies = checkpoint.phrases.replies
            self._drafter = Drafter(
                prompter.encode("", reply=reply, finished=True)[start:] for reply in replies
            )

    @classmethod
    def load(
        cls,
        model: str | os.PathLike[str] | None = None,
        *,
        device: str | None = None,
        backend: str | None = None,
        load_in_4bit: bool = False,
    ) -> Self:
        """The bundled checkpoint, a checkpoint folder, or a hub id.

        `device` defaults to CUDA where present. `backend` is "onnx", the default on a CPU,
        "torch", or "graphs" for CUDA graphs.
        """
        checkpoint = Checkpoint.open(model)
        engine = open_backend(checkpoint, device=device, backend=backend, load_in_4bit=load_in_4bit)
        return cls(checkpoint, engine)

    @property
    def training_images(self) -> list[bytes]:
        return self.checkpoint.training_images

    @property
    def embedding_key(self) -> str:
        """Embeddings are comparable only among checkpoints with the same key."""
        source = self.manifest.encoder.model_dump_json() + self.manifest.files[HEAD]
        return hashlib.sha256(source.encode()).hexdigest()[:16]

    def chat(
        self,
        images: ImageSource | Iterable[ImageSource] = (),
        *,
        indication: str = "",
        report: str | None = None,
        guarded: bool = True,
    ) -> Chat:
        """Open one study. With `guarded=False`, replies are the decoder's: forced and unchecked."""
        single = isinstance(images, str | bytes) or not isinstance(images, Iterable)
        sources = cast(
            list[ImageSource], [images] if single else [*cast(Iterable[ImageSource], images)]
        )
        if len(sources) > MAX_IMAGES:
            raise InputError(f"{len(sources)} images are over a study's limit of {MAX_IMAGES}")
        study = read_study([load_image(each) for each in sources], self.manifest.head, self._see)
        chat = Chat(self, study, indication or "", guarded=guarded)
        chat.report = report
        return chat

    def embed(self, images: Sequence[ImageSource]) -> Floats:
        """A unit vector for each image; similar images have a large dot product."""
        return np.stack([self._see(load_image(image).pixels).embedding for image in images])

    def send_each(
        self, turns: Sequence[tuple[Chat, str]], *, task: str | None = None
    ) -> list[Reply]:
        """Many independent turns in one batch, which leaves their chats as they were."""
        speaker = self.new_speaker()
        images = {chat: chat.show_to(speaker) for chat in dict.fromkeys(c for c, _ in turns)}
        begun = [
            (chat, *chat.begin(message, task, speaker, images[chat])) for chat, message in turns
        ]
        # Turns on one image go together, so that they share its prefix.
        together = sorted(begun, key=lambda each: tuple(images[each[0]][:1]))
        speaker.session.complete([utterance.generation for _, _, utterance in together])
        return [
            _result(chat.respond(turn, chat.settle(turn, utterance, task, images[chat])))
            for chat, turn, utterance in begun
        ]

    def new_speaker(self) -> Speaker:
        session = Session(self.backend, self.manifest.prompt.stop_id, self._drafter)
        return Speaker(self._prompter, session)

    def _see(self, pixels: Pixels) -> Sight:
        return self.backend.see(prepare(pixels, self.manifest.encoder.geometry)[None])[0]


def _result(stream: Stream) -> Reply:
    while True:
        try:
            next(stream)
        except StopIteration as end:
            reply: Reply = end.value
            return reply
