"""A run's folder. Whatever is written here appears whole or not at all, so any kill can resume."""

import io
import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from assistant.errors import InputError
from assistant.files import write_atomically
from assistant.model.checkpoint import MANIFEST

PLAN = "plan.json"


@dataclass
class State:
    stage: int = 0
    step: int = 0
    weights: dict[str, Tensor] = field(default_factory=dict)
    optimizer: dict[str, Any] = field(default_factory=dict)
    best_figures: dict[str, float] = field(default_factory=dict)
    best_weights: dict[str, Tensor] = field(default_factory=dict)
    curves: list[dict[str, float]] = field(default_factory=list)


def save_tensors(file: Path, tensors: object) -> None:
    content = io.BytesIO()
    torch.save(tensors, content)
    write_atomically(file, content.getvalue())


class Workspace:
    def __init__(self, out: Path) -> None:
        self.out, self.folder = out, out / "unfinished"
        if (out / MANIFEST).exists():
            raise InputError(f"{out}: holds a finished checkpoint; choose another --out")
        if out.exists() and not self.folder.is_dir() and (out.is_file() or any(out.iterdir())):
            raise InputError(f"{out}: exists and is not an unfinished run; choose another --out")

    def claim(self, plan: dict[str, Any]) -> None:
        """Note what this run is, or check that the run being resumed is the same."""
        file, plan = self.folder / PLAN, json.loads(json.dumps(plan))
        if file.exists():
            earlier = json.loads(file.read_bytes())
            if changed := [name for name in plan if plan[name] != earlier.get(name)]:
                raise InputError(
                    f"{self.out}: holds an unfinished run with a different {changed[0]}; "
                    "repeat its command to resume it, or choose another --out"
                )
        write_atomically(file, json.dumps(plan))

    def once(self, name: str, write: Callable[[Path], object]) -> Path:
        """The folder of this name, filled by `write` unless an earlier attempt finished it."""
        folder, partial = self.folder / name, self.folder / f"{name}.partial"
        if not folder.exists():
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir(parents=True)
            write(partial)
            partial.rename(folder)
        return folder

    def save(self, state: State) -> None:
        save_tensors(self.folder / "state.pt", vars(state))

    def load(self) -> State:
        file = self.folder / "state.pt"
        return State(**torch.load(file, "cpu", weights_only=True)) if file.exists() else State()

    def remove(self) -> None:
        """Once the checkpoint is sealed, leave no copy of the training data beside it."""
        shutil.rmtree(self.folder, ignore_errors=True)
