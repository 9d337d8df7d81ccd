"""An assistant whose networks are replaced by a script. The chat around them is the real one."""

import io
import socket
import threading
import time
from base64 import b64encode
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
from PIL import Image

from assistant import Assistant
from assistant.engine.backend import Sight
from assistant.imaging import Geometry
from assistant.model.manifest import AnswerCuts, FindingCuts, HeadSpec
from assistant.server.app import Server

CUTS = FindingCuts(
    slope=1, intercept=0, auroc=0.9, positives=50, absent_below=0.1, present_from=0.5, firm_from=0.6
)
UNSEEN = FindingCuts(slope=1, intercept=0, auroc=0.5, positives=50)
VIEWS = ("frontal", "other")
FINDINGS = {
    "cardiomegaly": CUTS,
    "pleural_effusion": CUTS,
    "atelectasis": CUTS,
    "edema": CUTS,
    "fracture": UNSEEN,
}
HEAD = HeadSpec(
    scores=(*VIEWS, *FINDINGS),
    views=VIEWS,
    min_familiarity=0,
    findings=FINDINGS,
    heat_maps=("cardiomegaly", "pleural_effusion"),
)
DRAFT = (
    "Report Findings: The heart is enlarged. The heart is normal in size. No pleural effusion. "
    "There is a pleural effusion. No edema.\nImpression: Cardiomegaly. Pleural effusion."
)
HEART, EFFUSION = 0.4, 0.8


def film(brightness):
    """A PNG that the script reads by its brightness: see `HEART` and `EFFUSION`."""
    pixels = brightness + np.linspace(-0.1, 0.1, 64 * 64).reshape(64, 64)
    file = io.BytesIO()
    Image.fromarray((pixels * 255).astype(np.uint8)).save(file, "PNG")
    return file.getvalue()


class ScriptedAssistant(Assistant):
    """Once `pace` is a semaphore, each word of a draft waits for it."""

    def __init__(self):
        self.identity = "scripted 000000000000"
        self.manifest = SimpleNamespace(
            head=HEAD,
            findings=FINDINGS,
            history_turns=2,
            recipe={},
            answer_cuts=AnswerCuts(),
            encoder=SimpleNamespace(geometry=Geometry()),
        )
        phrases = SimpleNamespace(question_words=frozenset())
        self.checkpoint = SimpleNamespace(manifest=self.manifest, phrases=phrases)
        self.pace = None
        self.words_written = 0

    def new_speaker(self):
        session = SimpleNamespace(show=lambda tokens: [-1])
        return SimpleNamespace(
            session=session,
            prepare=self._prepare,
            rewrite=lambda _, each: each,
            read_each=lambda *_: [],
        )

    def _see(self, pixels):
        mean = float(pixels.mean())
        heart = 2 if mean < 0.7 else -3
        scores = [mean, 0.25, heart + mean / 10, -heart * 1.5, -1.5, -4, 0]
        maps = np.zeros((len(scores), 4, 4), np.float32)
        maps[:, 2, 2] = 1
        embedding = np.array([np.cos(mean), np.sin(mean)], np.float32)
        return Sight(np.zeros((1, 1), np.float32), np.array(scores), maps, np.float32(1), embedding)

    def _prepare(self, message, *, task, **_):
        text = _script(message, task)
        tag, _, body = text.partition(" ")
        generation = SimpleNamespace(confidence=0.75, stopped=True)
        return SimpleNamespace(
            text=text, task=tag.lower(), body=body, generation=generation, pieces=self._words
        )

    def _words(self):
        for word in DRAFT.split(" ")[1:]:
            if self.pace:
                assert self.pace.acquire(timeout=60)
            self.words_written += 1
            yield f"{word} "


def _script(message, task):
    first = message.partition(" ")[0].lower()
    if first == "crash":
        raise RuntimeError(message)
    if task == "report" or (first == "write" and not task):
        return DRAFT
    if task not in (None, "answer", "edit"):
        return task.title()
    if first in ("add", "remove"):
        return f"Edit {message}"
    return {"undo": "Undo", "is": "Answer No", "what": "Answer X-ray"}.get(first, "Decline other")


@contextmanager
def serving(app, **options):
    """Run the app on a free loopback port, and yield its URL."""
    server = Server(app, **options)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def eventually(condition):
    """Wait for what another thread is about to do."""
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    raise AssertionError("the condition never held")


def user(text, *images):
    """A user's message to the API."""
    urls = [f"data:application/octet-stream;base64,{b64encode(each).decode()}" for each in images]
    parts = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return {"role": "user", "content": [*parts, {"type": "text", "text": text}] if parts else text}
