"""Put turns to the model in training, through the generation loop that serving uses."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import torch

from assistant.chat.findings import claims
from assistant.chat.speaker import Speaker, Utterance
from assistant.corpora import Record
from assistant.engine.generation import Session
from assistant.engine.torch_backend import TorchBackend
from assistant.model.prompt import describe
from finetune.pictures import Picture

if TYPE_CHECKING:
    from finetune.run import Run


def new_speaker(run: "Run", backend: TorchBackend) -> Speaker:
    return Speaker(run.prompter, Session(backend, run.prompter.format.stop_id, None))


def ask(
    run: "Run", backend: TorchBackend, turns: Sequence[tuple[Record, str]], task: str | None
) -> list[Utterance]:
    """The model's replies to turns on training or validation images, from cached features."""
    speaker = new_speaker(run, backend)
    shown, utterances = {}, []
    for record, message in turns:
        if id(record) not in shown:
            run.store.fill([Picture(record.images[0])])
            features = run.store.get([Picture(record.images[0])]).to(run.network.device)
            with torch.no_grad():
                tokens = run.network.vision.projector(features)[0].cpu().numpy()
            shown[id(record)] = speaker.session.show(tokens), claims(run.findings_of(record) or {})
        image, claimed = shown[id(record)]
        utterances.append(
            speaker.prepare(message, image=image, context=describe(claimed), history=(), task=task)
        )
    speaker.session.complete([each.generation for each in utterances])
    return utterances
