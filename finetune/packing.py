"""Dialogues to rows of tokens in which every shared prefix stands once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, takewhile
from pathlib import Path
from typing import TypedDict

from assistant.engine.tree import TokenTree
from assistant.errors import InputError
from assistant.model.prompt import Prompter, image_ids
from finetune.instruct.dialogue import Dialogue, Turn
from finetune.pictures import Picture

EVENED_STEPS = 5


class Row(TypedDict):
    tokens: list[int]
    parents: list[int]
    images: list[str]
    alterations: list[str]
    predictors: list[int]
    """The nodes whose next token is learned: only the assistant's tokens are."""
    targets: list[int]
    turn_lengths: list[int]
    """How many of the targets belong to each turn."""
    turn_tasks: list[str]


def pictures_of(row: Row) -> list[Picture]:
    return list(map(Picture, map(Path, row["images"]), row["alterations"]))


@dataclass(frozen=True)
class Packer:
    prompter: Prompter
    image_tokens: int
    row_tokens: int
    max_positions: int

    def pack(self, dialogues: Iterable[Dialogue]) -> Iterator[Row]:
        """Rows end between dialogues; only a dialogue that would double a row is cut in two."""
        row = _OpenRow()
        for dialogue in dialogues:
            for thread in dialogue.threads:
                if len(row.tree) >= 2 * self.row_tokens:
                    yield row.close()
                    row = _OpenRow()
                for number in range(len(thread)):
                    self._add(row, dialogue, thread[: number + 1])
            if len(row.tree) >= self.row_tokens:
                yield row.close()
                row = _OpenRow()
        if row.targets:
            yield row.close()

    def _add(self, row: "_OpenRow", dialogue: Dialogue, turns: list[Turn]) -> None:
        *earlier, turn = turns
        image = range(0)
        if dialogue.image:
            picture = Picture(dialogue.image, dialogue.alteration)
            index = row.images.setdefault(picture, len(row.images))
            image = image_ids(index, self.image_tokens)

        def encode(reply: str, *, finished: bool = False) -> list[int]:
            return self.prompter.encode(
                turn.message,
                image=image,
                context=dialogue.context,
                history=[(each.message, each.reply) for each in earlier],
                reply=reply,
                finished=finished,
            )

        tokens = encode(turn.reply, finished=turn.ends)
        if len(tokens) > self.max_positions:
            raise InputError(
                f"{dialogue.image}: its conversation takes {len(tokens)} tokens, and the decoder "
                f"reads at most {self.max_positions}; shorten or split it"
            )
        pairs = zip(encode(turn.given), tokens, strict=False)
        first = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        row.predictors += row.tree.insert(tokens[:-1])[first - 1 :]
        row.targets += tokens[first:]
        row.turns.append((len(tokens) - first, turn.task))


def evened(rows: Iterable[Row], rows_per_step: int) -> Iterator[Row]:
    """Sort neighbours by length, so that the processes of a step don't wait for its longest row."""
    remaining = iter(rows)
    while window := list(islice(remaining, EVENED_STEPS * rows_per_step)):
        yield from sorted(window, key=lambda row: len(row["tokens"]))


@dataclass
class _OpenRow:
    tree: TokenTree = field(default_factory=TokenTree)
    images: dict[Picture, int] = field(default_factory=dict)
    predictors: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)
    turns: list[tuple[int, str]] = field(default_factory=list)

    def close(self) -> Row:
        return Row(
            tokens=self.tree.tokens,
            parents=self.tree.parents,
            images=[str(each.path) for each in self.images],
            alterations=[each.alteration for each in self.images],
            predictors=self.predictors,
            targets=self.targets,
            turn_lengths=[length for length, _ in self.turns],
            turn_tasks=[task for _, task in self.turns],
        )
