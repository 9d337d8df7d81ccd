"""A run's folder: its settings, its predictions and what is made from them."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, PositiveInt, ValidationError

from assistant.corpora.tables import read_text
from assistant.errors import InputError, invalid
from assistant.files import write_atomically
from eval.items import Row
from eval.tasks import TASKS

SETTINGS, PREDICTIONS, SCORES, PAGE = "run.json", "predictions.jsonl", "scores.json", "index.html"
PROGRESS = "progress"

Content = TypeVar("Content", bound=BaseModel)


class Settings(BaseModel, frozen=True):
    """All that decides a run's predictions."""

    benchmark: str
    task: str
    model: str
    items: PositiveInt
    data_digest: str
    image_digest: str | None = None
    split: str | None = None
    guarded: bool | None = None
    decoding: dict[str, Any] = {}
    seed: int | None = None
    section: str | None = None
    indication: bool | None = None


class Audit(BaseModel):
    """What `scores.json` holds that the predictions can't give again."""

    leaks: dict[str, bool | int | None] = {}
    notes: list[str] = []


@dataclass(frozen=True)
class Run:
    settings: Settings
    rows: Sequence[Row]
    leaks: dict[str, int | bool | None] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def claim(folder: Path, settings: Settings) -> None:
    """Make the folder this run's, unless that would overwrite or resume something else."""
    taken = [name for name in (PREDICTIONS, SCORES, PAGE, PROGRESS) if (folder / name).exists()]
    earlier = _read(Settings, folder / SETTINGS) if (folder / SETTINGS).exists() else None
    if taken and earlier is None:
        raise InputError(f"{folder}: its {taken[0]} would be overwritten; choose another --out")
    if taken and earlier:
        was, now = (each.model_dump(mode="json") for each in (earlier, settings))
        if changed := [name for name in now if now[name] != was[name]]:
            raise InputError(
                f"{folder}: holds another run (it differs in {', '.join(changed)}); "
                "delete it or choose another --out"
            )
    write_atomically(folder / SETTINGS, settings.model_dump_json(indent=2) + "\n")


def save(folder: Path, rows: Sequence[Row], scores: dict[str, Any], page: str) -> None:
    """Finish the run. Its command then starts afresh, since the code may have changed."""

    def line(row: Row) -> str:
        # Other scorers expect a prediction on every line, even an empty one.
        fields = row.model_dump(mode="json", exclude_defaults=True)
        return json.dumps(fields | {"prediction": row.prediction}, ensure_ascii=False) + "\n"

    write_atomically(folder / PREDICTIONS, "".join(map(line, rows)))
    write_atomically(folder / SCORES, json.dumps(scores, indent=2, allow_nan=False) + "\n")
    write_atomically(folder / PAGE, page)
    shutil.rmtree(folder / PROGRESS, ignore_errors=True)


def read_run(folder: Path) -> Run:
    if not (folder / SETTINGS).exists():
        raise InputError(f"{folder}: not a run's folder, as it holds no {SETTINGS}")
    if not (folder / PREDICTIONS).exists():
        raise InputError(f"{folder}: this run is unfinished; repeat its command to resume it")
    settings, file = _read(Settings, folder / SETTINGS), folder / PREDICTIONS
    if settings.task not in TASKS:
        raise InputError(f"{folder}: this version of radassist has no task {settings.task!r}")
    lines = enumerate(read_text(file).split("\n"), 1)
    rows = [_parse(Row, line, f"{file}, line {number}") for number, line in lines if line.strip()]
    if len(rows) != settings.items:
        raise InputError(f"{folder}: holds {len(rows)} of its {settings.items} predictions")
    audit = _read(Audit, folder / SCORES) if (folder / SCORES).exists() else Audit()
    return Run(settings, rows, audit.leaks, audit.notes)


def _read(kind: type[Content], file: Path) -> Content:
    return _parse(kind, read_text(file), file)


def _parse(kind: type[Content], text: str, source: object) -> Content:
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise invalid(source, error) from error
