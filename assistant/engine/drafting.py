"""Guess the next tokens without a second model, so that one pass can confirm several."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

ORDERS = (16, 8, 4, 2, 1)
MAX_DRAFT = 31
BRANCHES = 3
# How often a copy from the conversation goes on, by the number of tokens that match already.
COPY_CHANCES = {3: 0.75, 2: 0.6, 1: 0.3}

Guess = tuple[int, ...]


class Drafter:
    """Drafts from the checkpoint's own replies and from the conversation at hand, nothing else."""

    def __init__(self, replies: Iterable[Sequence[int]] = ()) -> None:
        followers: dict[Guess, Counter[int]] = defaultdict(Counter)
        for reply, count in Counter(map(tuple, replies)).items():
            for end, token in enumerate(reply):
                for order in ORDERS:
                    if order <= end:
                        followers[reply[end - order : end]][token] += count
        self._followers = dict(followers)

    def draft(self, text: list[int], *, depth: int, min_chance: float, stop: int) -> list[Guess]:
        """Ways in which the text may go on, likeliest first, and each after its own start."""
        guesses: list[Guess] = []
        frontier: list[tuple[float, Guess]] = [(-1.0, ())]
        while frontier and len(guesses) <= MAX_DRAFT:
            minus_chance, guess = heapq.heappop(frontier)
            guesses.append(guess)
            if len(guess) < depth:
                for token, share in self._next([*text, *guess]).items():
                    if -minus_chance * share >= min_chance and token >= 0 and token != stop:
                        heapq.heappush(frontier, (minus_chance * share, (*guess, token)))
        return guesses[1:]

    def _next(self, text: list[int]) -> dict[int, float]:
        recalled = self._recalled(text)
        chance, token = _copied(text)
        if chance <= max(recalled.values(), default=0):
            return recalled
        others = {other: share * (1 - chance) for other, share in recalled.items()}
        return others | {token: chance}

    def _recalled(self, text: list[int]) -> dict[int, float]:
        for order in ORDERS:
            if followers := self._followers.get(tuple(text[-order:])):
                total = followers.total() + 2 / order
                return {token: count / total for token, count in followers.most_common(BRANCHES)}
        return {}


def _copied(text: list[int]) -> tuple[float, int]:
    """What followed the longest earlier match of the text's end, the latest on a tie."""
    ends = [at for at, token in enumerate(text[:-1], 1) if token == text[-1]]
    for order, chance in COPY_CHANCES.items():
        for end in reversed(ends):
            if text[max(end - order, 0) : end] == text[-order:]:
                return chance, text[end]
    return 0, 0
