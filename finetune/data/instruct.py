"""The instruction set of a recipe's last stage, as LLaVA-style JSON."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from assistant.corpora import Record
from assistant.corpora.own import IMAGE_TOKEN
from assistant.errors import InputError
from assistant.files import check_writable, write_atomically
from finetune.corpus import Corpus
from finetune.data.statuses import findings_of
from finetune.instruct.builder import Builder
from finetune.instruct.dialogue import Dialogue, Turn
from finetune.recipe import Mix, Recipe
from finetune.sources import load_records


def write_instructions(
    sources: Sequence[str], recipe: Recipe, out: Path, seed: int
) -> dict[str, Any]:
    """Write the file, and return what it holds and what it leaves out."""
    _check_new(out)
    scratch = out.with_name(f"{out.stem}-images")
    records = load_records(sources, wanted=recipe.datasets, columns=recipe.columns, scratch=scratch)
    with TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        corpus = Corpus.of(records, Path(cache))
    if not corpus.train:
        raise InputError("the data has nothing in its training split")
    dialogues = Builder(corpus.train, findings_of, str(seed)).build(_once(recipe.stages[-1]))
    items = [
        {"id": str(number), **item}
        for number, item in enumerate(_items(dialogues, corpus.train, out.resolve().parent), 1)
    ]
    rows = list(map(partial(json.dumps, ensure_ascii=False), items))
    text = "\n".join(rows) if out.suffix == ".jsonl" else "[\n" + ",\n".join(rows) + "\n]"
    _check_new(out)
    write_atomically(out, f"{text}\n".encode())
    built = sum(len(thread) for dialogue in dialogues for thread in dialogue.threads)
    turns = sum(len(item["conversations"]) // 2 for item in items)
    return {
        "file": str(out),
        "conversations": len(items),
        "without_image": sum("image" not in item for item in items),
        "by_task": dict(Counter(item["task"] for item in items).most_common()),
        "turns": turns,
        "turns_left_out": built - turns,
        "studies_kept_out": sum(each.kept_out for each in corpus.summaries.values()),
    }


def _check_new(out: Path) -> None:
    if out.suffix not in (".json", ".jsonl"):
        raise InputError(f"{out}: name a .json or .jsonl file")
    check_writable(out)
    if out.exists():
        raise InputError(f"{out}: exists already; choose another name")


def _once(mix: Mix) -> Mix:
    """A file needs each question once: whoever trains on it chooses the passes."""
    return Mix(
        passes={name: float(passes > 0) for name, passes in mix.passes.items()},
        own_passes=min(mix.own_passes, 1),
        examples=mix.examples,
    )


def _items(
    dialogues: Sequence[Dialogue], records: Sequence[Record], folder: Path
) -> Iterator[dict[str, Any]]:
    patients = {record.images[0]: f"{record.source}/{record.patient}" for record in records}
    for dialogue in dialogues:
        shared, opening = {"context": dialogue.context}, [dialogue.context.strip()]
        if image := dialogue.image:
            shared |= {"image": _relative(image, folder), "patient": patients[image]}
            opening.insert(0, IMAGE_TOKEN)
        for thread in dialogue.threads:
            # The format can't say that only a part of a reply is to be learned.
            if turns := list(takewhile(lambda turn: turn.ends and not turn.given, thread)):
                yield shared | {"task": turns[0].task, "conversations": _messages(turns, opening)}


def _messages(turns: Sequence[Turn], opening: Sequence[str]) -> list[dict[str, str]]:
    messages: list[dict[str, str]] = []
    for turn in turns:
        asked = turn.message if messages else "\n".join(filter(None, [*opening, turn.message]))
        messages += [{"from": "human", "value": asked}, {"from": "gpt", "value": turn.reply}]
    return messages


def _relative(image: Path, folder: Path) -> str:
    real = image.parent.resolve() / image.name
    # On Windows no relative path leads to another drive.
    return Path(os.path.relpath(real, folder) if real.drive == folder.drive else real).as_posix()
