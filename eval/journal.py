"""Work that survives an interruption and can be shared among processes."""

import json
import logging
import os
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from assistant.corpora.tables import read_json
from assistant.files import write_atomically
from assistant.progress import bar, is_first_process
from eval.items import digest

Piece = TypeVar("Piece")

POLL_SECONDS = 0.2

log = logging.getLogger(__name__)


def complete(
    folder: Path,
    batches: Sequence[Sequence[Piece]],
    work: Callable[[Sequence[Piece]], Mapping[Piece, Any]],
    description: str,
) -> dict[Piece, Any]:
    """Do this process's share of what `folder` does not hold yet, saving after each batch.

    The main process waits for the others and returns every piece's result; they return nothing.
    Whole batches are dealt out, so no result depends on the number of processes.
    """
    keys = {piece: digest(repr(piece)) for batch in batches for piece in batch}
    done: dict[str, Any] = {}
    read: set[Path] = set()

    def catch_up() -> int:
        for file in set(folder.glob("*.json")) - read:
            done.update(read_json(file))
            read.add(file)
        return sum(key in done for key in keys.values())

    if (earlier := catch_up()) and is_first_process():
        log.warning("%s: %d of %d are already done", description, earlier, len(keys))
    mine = batches[int(os.environ.get("RANK", 0)) :: int(os.environ.get("WORLD_SIZE", 1))]
    pending = [[piece for piece in batch if keys[piece] not in done] for batch in mine]
    with bar(description, sum(map(len, pending))) as progress:
        for batch in filter(None, pending):
            results = {keys[piece]: result for piece, result in work(batch).items()}
            write_atomically(folder / f"{keys[batch[0]]}.json", json.dumps(results))
            progress.update(len(batch))
    if not is_first_process():
        return {}
    while catch_up() < len(keys):
        time.sleep(POLL_SECONDS)
    return {piece: done[key] for piece, key in keys.items()}
