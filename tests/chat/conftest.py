"""An assistant whose decoder says what a test tells it to, and whose head sees what it is told."""

import numpy as np
import pytest
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from assistant import Assistant, Scan
from assistant.engine.backend import Sight
from assistant.model.checkpoint import PHRASES, Checkpoint, Phrases
from assistant.model.manifest import AnswerCuts, FindingCuts, HeadSpec, Manifest, on_lateral
from assistant.model.prompt import PromptFormat
from assistant.model.spec import DecoderSpec, EncoderSpec, ProjectorSpec

VIEWS = ("frontal", "lateral", "other", "disoriented", "not_radiology")
CALIBRATION = {"slope": 1, "intercept": 0, "auroc": 0.9, "positives": 99}
SEEN = FindingCuts(**CALIBRATION, absent_below=0.05, present_from=0.2, firm_from=0.6, precision=0.4)
FINDINGS = {
    **dict.fromkeys(("cardiomegaly", "pleural_effusion", "edema", "support_devices"), SEEN),
    **dict.fromkeys(("pneumothorax", "lung_lesion"), FindingCuts(**CALIBRATION)),
}


class ScriptedBackend:
    description, batch_tokens, token_cost, max_positions = {"backend": "scripted"}, 384, 0.2, 4096

    def __init__(self):
        letters = sorted(pre_tokenizers.ByteLevel.alphabet())
        self.tokenizer = Tokenizer(models.BPE({each: n for n, each in enumerate(letters)}, []))
        self.tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        self.tokenizer.decoder = decoders.ByteLevel()
        self.tokenizer.add_special_tokens(["</s>"])
        self.script, self.views, self.probabilities, self.sureness = {}, [], {}, 30
        self.prompts = []

    def see(self, squares):
        view = self.views.pop(0)
        chances = np.array([self.probabilities.get(name, 0.01) for name in FINDINGS])
        scores = np.array([*(each == view for each in VIEWS), *np.log(chances / (1 - chances))])
        scores = np.append(scores, 4 * (view == "lateral"))  # every lateral suggests an effusion
        maps = np.tile(np.eye(4, dtype="f4"), (len(scores), 1, 1))
        return [Sight(np.zeros((2, 4), "f4"), scores, maps, np.array(1.0), np.ones(4))]

    def new_cache(self):
        return []

    def forward(self, cache, step):
        cache += step.tokens.tolist()
        logits = np.zeros((len(step.outputs), 257), dtype="f4")
        for row, output in enumerate(step.outputs):
            tokens = [t for t, seen in zip(cache, step.visible[output], strict=True) if seen]
            text = self.tokenizer.decode([t for t in tokens if t >= 0], skip_special_tokens=False)
            asked, _, said = text.rpartition("=>")
            self.prompts.append(asked)
            message = asked.rpartition("</s>")[2].rpartition("\n")[2]
            replies = self.script.get(message, "")
            replies = [replies] if isinstance(replies, str) else replies
            reply = next((each for each in replies if each.startswith(said)), said)
            logits[row, self.tokenizer.encode(reply[len(said) :] + "</s>").ids[0]] = self.sureness
        return logits


@pytest.fixture
def backend():
    return ScriptedBackend()


@pytest.fixture
def assistant(backend, tmp_path):
    (tmp_path / PHRASES).write_text(Phrases(question_words=("this", "liver")).model_dump_json())
    manifest = Manifest(
        licence="",
        encoder=EncoderSpec(name="", layers=(1,), grid=1),
        projector=ProjectorSpec(),
        decoder=DecoderSpec(name=""),
        head=HeadSpec(
            scores=(*VIEWS, *FINDINGS, on_lateral("pleural_effusion")),
            views=VIEWS,
            min_familiarity=0,
            findings=FINDINGS,
            paired_findings={"pleural_effusion": SEEN},
            heat_maps=("pleural_effusion",),
        ),
        prompt=PromptFormat(opening="", before_reply="=>", stop="</s>", stop_id=256),
        history_turns=1,
        answer_cuts=AnswerCuts(general=0.5, spatial=0.99),
    )
    return Assistant(Checkpoint(tmp_path, manifest), backend, drafting=False)


@pytest.fixture
def open_chat(assistant, backend):
    """Open a chat on one image, seen as `views` and with the given probabilities."""

    def open_(*views, report=None, guarded=True, **probabilities):
        backend.views, backend.probabilities = list(views or ["frontal"]), probabilities
        scan = Scan(np.random.default_rng(0).random((40, 30), dtype=np.float32), "film")
        return assistant.chat(scan, report=report, guarded=guarded)

    return open_


@pytest.fixture
def say(backend):
    """Send a message to which the decoder replies as given; of several, the first that fits."""

    def say_(chat, message, *decoded, **options):
        backend.script[message] = decoded
        return chat.send(message, **options)

    return say_
