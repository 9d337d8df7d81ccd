"""The decoder as a chat uses it: text in, text out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from assistant.engine.generation import Generation, Session
from assistant.model.prompt import Exchange, Prompter, sentence_job

MAX_REPLY_TOKENS = 400
SECOND_THOUGHTS = 3


@dataclass
class Utterance:
    """A reply that is generated as far as it is read. It opens with its task's tag."""

    prompter: Prompter
    generation: Generation
    forced: str
    """The tag that ends the prompt, if the decoder was not left to choose one."""
    passes: Iterator[None] = field(default_factory=lambda: iter(()))

    @property
    def text(self) -> str:
        # A character may be split among tokens; until it is whole it decodes as U+FFFD.
        written = self.prompter.decode(self.generation.tokens).strip().rstrip("\ufffd")
        return f"{self.forced} {written}".strip()

    @property
    def task(self) -> str:
        while len(self.text.split(maxsplit=1)) < 2 and not self.generation.done:
            next(self.passes)
        return "".join(self.text.split()[:1]).lower()

    def pieces(self) -> Iterator[str]:
        """The text after the tag, as it comes."""
        sent, tag = "", len(self.task)
        while True:
            body = self.text[tag:].lstrip()
            if len(body) > len(sent):
                yield body[len(sent) :]
                sent = body
            if self.generation.done:
                return
            next(self.passes)

    @property
    def body(self) -> str:
        return "".join(self.pieces())


@dataclass
class Speaker:
    prompter: Prompter
    session: Session

    def prepare(
        self,
        message: str,
        *,
        image: Sequence[int],
        context: str,
        history: Sequence[Exchange],
        task: str | None,
    ) -> Utterance:
        """An utterance that starts generating when it is first read, unless it is batched."""

        def encode(reply: str) -> list[int]:
            return self.prompter.encode(
                message, image=image, context=context, history=history, reply=reply
            )

        while history and len(encode("")) + MAX_REPLY_TOKENS > self.session.backend.max_positions:
            history = history[1:]
        forced = (task or "").title()
        generation = Generation(encode(forced), MAX_REPLY_TOKENS)
        return Utterance(self.prompter, generation, forced, self.session.generate([generation]))

    def second_thoughts(self, utterance: Utterance) -> list[Utterance]:
        """What else the decoder nearly said, likeliest first."""
        others = utterance.generation.alternatives(SECOND_THOUGHTS, self.session.stop)
        self.session.complete(others)
        return [Utterance(self.prompter, each, utterance.forced) for each in others]

    def read_each(self, task: str, context: str, messages: list[str]) -> list[str]:
        """What follows a task's tag for each message, in one batch."""
        each = partial(self.prepare, image=(), context=context, history=(), task=task)
        utterances = list(map(each, messages))
        self.session.complete([utterance.generation for utterance in utterances])
        return [utterance.body for utterance in utterances]

    def rewrite(self, job: str, sentences: list[str]) -> list[str]:
        """Run a sentence job on all the sentences in one batch."""
        prompts = [self.prompter.encode(sentence_job(job, each)) for each in sentences]
        generations = [Generation(prompt, 3 * len(prompt)) for prompt in prompts]
        self.session.complete(generations)
        return [self.prompter.decode(each.tokens).strip() for each in generations]
