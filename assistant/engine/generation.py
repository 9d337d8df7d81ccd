"""The one generation loop: greedy, batched, drafting, over a cache that outlives the turn."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from assistant.engine.backend import Backend, Floats, Step
from assistant.engine.drafting import Drafter, Guess
from assistant.engine.tree import ROOT, TokenTree
from assistant.errors import InputError
from assistant.model.prompt import image_ids

SURE = math.log(0.97)


@dataclass
class Generation:
    prompt: list[int]
    max_tokens: int
    tokens: list[int] = field(default_factory=list)
    log_probability: float = 0.0
    """Of the tokens so far, and of the stop token once it has come."""
    stopped: bool = False
    runners_up: list[tuple[float, int, int]] = field(default_factory=list)
    """Where the choice was close: the second token's probability, its place, and the token."""

    @property
    def done(self) -> bool:
        return self.stopped or len(self.tokens) >= self.max_tokens

    @property
    def confidence(self) -> float:
        return math.exp(self.log_probability)

    def alternatives(self, count: int, stop: int) -> list["Generation"]:
        """The likeliest other generations that part from this one, yet to be completed."""
        return [
            Generation(
                self.prompt,
                self.max_tokens,
                self.tokens[:place] + [token] * (token != stop),
                stopped=token == stop,
            )
            for _, place, token in sorted(self.runners_up, reverse=True)[:count]
        ]

    def choose(self, logits: Floats, stop: int) -> int:
        token = int(logits.argmax())
        chosen = _log_probability(logits, token)
        if chosen < SURE:
            second = int(np.argpartition(logits, -2)[-2])
            chance = math.exp(chosen + logits[second] - logits[token])
            self.runners_up.append((chance, len(self.tokens), second))
        self.log_probability += chosen
        self.stopped = token == stop
        self.tokens += [] if self.stopped else [token]
        return token


class Session:
    """One user's key-value cache. Any prompt reuses the longest prefix that it holds."""

    def __init__(self, backend: Backend, stop: int, drafter: Drafter | None) -> None:
        self.backend, self.stop, self.drafter = backend, stop, drafter
        self._image_tokens: list[Floats] = []
        self._tree, self._cache, self._computed = TokenTree(), backend.new_cache(), 0

    def show(self, image_tokens: Floats) -> range:
        """Make an image available to prompts, under the ids returned."""
        self._image_tokens.append(image_tokens)
        return image_ids(len(self._image_tokens) - 1, len(image_tokens))

    def complete(self, generations: Sequence[Generation]) -> None:
        for _ in self.generate(generations):
            pass

    def generate(self, generations: Sequence[Generation]) -> Iterator[None]:
        """Extend the generations in place, pausing after each pass. Closing it stops the work."""
        for generation in generations:
            room = self.backend.max_positions - len(generation.prompt)
            if room < 1:
                raise InputError(f"the message is too long for this model by {1 - room} tokens")
            generation.max_tokens = min(generation.max_tokens, room)
        waiting = [generation for generation in generations if not generation.done]
        while waiting:
            # Every token attends across the whole row, so a long row is slower than a new one.
            if len(self._tree) > self.backend.batch_tokens:
                self._forget()
            live: list[tuple[Generation, int]] = []
            while waiting and (not live or len(self._tree) < self.backend.batch_tokens):
                generation = waiting.pop(0)
                # Logits are not cached, so the last token runs again even if it is there.
                *known, last = generation.prompt + generation.tokens
                nodes = self._tree.insert(known)
                live.append((generation, self._tree.append(last, nodes[-1] if nodes else ROOT)))
            while live:
                live = self._advance(live)
                yield

    def log_probability(self, prompt: Sequence[int], continuation: Sequence[int]) -> float:
        self._forget()
        nodes = self._tree.insert([*prompt, *continuation[:-1]])[len(prompt) - 1 :]
        return sum(map(_log_probability, self._run(nodes), continuation))

    def _advance(self, live: list[tuple[Generation, int]]) -> list[tuple[Generation, int]]:
        """One pass over each generation's newest node and its draft."""
        # A guess must be likely enough to pay for itself, and in a batch a pass is worth less.
        cost = self.backend.token_cost
        min_chance = cost / (cost + (1 - cost) / len(live))
        drafts = [self._drafted(generation, node, min_chance) for generation, node in live]
        outputs = [node for draft in drafts for node in draft.values()]
        logits = dict(zip(outputs, self._run(outputs), strict=True))
        still_live = []
        for (generation, _), draft in zip(live, drafts, strict=True):
            written: Guess = ()
            while written in draft and not generation.done:
                node = draft[written]
                written += (generation.choose(logits[node], self.stop),)
            if not generation.done:
                still_live.append((generation, self._tree.append(written[-1], node)))
        return still_live

    def _drafted(self, generation: Generation, newest: int, min_chance: float) -> dict[Guess, int]:
        """The node at which each guess ends, starting with the empty one."""
        nodes: dict[Guess, int] = {(): newest}
        if self.drafter:
            text = generation.prompt + generation.tokens
            depth = generation.max_tokens - len(generation.tokens) - 1
            for guess in self.drafter.draft(
                text, depth=depth, min_chance=min_chance, stop=self.stop
            ):
                nodes[guess] = self._tree.append(guess[-1], nodes[guess[:-1]])
        return nodes

    def _run(self, outputs: Sequence[int]) -> Floats:
        tree, first = self._tree, self._computed
        step = Step(
            tokens=np.array(tree.tokens[first:], dtype=np.int64),
            image_tokens=np.concatenate(self._image_tokens or [np.empty((0, 1), np.float32)]),
            positions=np.array(tree.positions[first:], dtype=np.int64),
            visible=tree.visibility(first),
            outputs=np.array(outputs, dtype=np.int64) - first,
        )
        try:
            logits = self.backend.forward(self._cache, step)
        except BaseException:
            self._forget()  # a pass cut short leaves the cache out of step with the tree
            raise
        self._computed = len(tree)
        return logits

    def _forget(self) -> None:
        self._tree, self._cache, self._computed = TokenTree(), self.backend.new_cache(), 0


def _log_probability(logits: Floats, token: int) -> float:
    shifted = logits - logits.max()
    return float(shifted[token] - np.log(np.exp(shifted).sum()))
