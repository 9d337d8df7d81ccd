"""Bring an open set to its folder, which appears only once the set's reader opens it."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from assistant import corpora
from assistant.errors import InputError
from finetune.data import archives
from finetune.data.catalogue import MIMIC_ADVICE, OpenSet, RemoteFile, open_sets
from finetune.data.transfer import check_disk, fetch, partial_of
from finetune.recipe import load_recipe, shipped

UNKNOWN_SIZE = 10**9 // 4


def chosen_sets(names: Sequence[str]) -> dict[str, OpenSet]:
    """The named sets; with no name, every open set that a shipped recipe trains on."""
    known = open_sets()
    for name in names:
        if name == "mimic-cxr":
            raise InputError(MIMIC_ADVICE)
        if name not in known:
            raise InputError(f"{name}: unknown data set; the open ones are {', '.join(known)}")
    wanted = names or {name for recipe in shipped() for name in load_recipe(recipe).datasets}
    return {name: entry for name, entry in known.items() if name in wanted}


def is_there(folder: Path) -> bool:
    return folder.is_dir() and any(folder.iterdir())


def check_room(sets: Mapping[str, OpenSet], root: Path) -> None:
    """Images hardly compress, and each archive is removed once it is unpacked."""
    needed, largest = 0, 0
    for name, entry in sets.items():
        staging = _staging(root / name)
        for file in entry.files:
            if not _receipt(staging, file).exists():
                size, target = file.size or UNKNOWN_SIZE, staging / file.name
                begun = (each for each in (target, partial_of(target)) if each.exists())
                needed += size - sum(each.stat().st_size for each in begun)
                largest = max(largest, size)
    check_disk(root, needed + largest)


def download(name: str, entry: OpenSet, root: Path) -> int:
    """Fetch what is missing of a set, and return its number of studies."""
    folder = root / name
    if is_there(folder):
        return _open(name, folder)
    staging = _staging(folder)
    (staging / "done").mkdir(parents=True, exist_ok=True)
    for file in entry.files:
        if not (receipt := _receipt(staging, file)).exists():
            target, inside = staging / file.name, staging / name / file.into
            fetch(file, target)
            inside.mkdir(parents=True, exist_ok=True)
            if file.name.endswith(archives.SUFFIXES):
                archives.unpack(target, inside)
            else:
                target.replace(inside / file.name)
            receipt.touch()
    try:
        studies = _open(name, staging / name)
    except InputError as error:
        raise InputError(f"{error}; remove {staging} to start again") from error
    if folder.is_dir():
        folder.rmdir()
    (staging / name).replace(folder)
    shutil.rmtree(staging)
    return studies


def _open(name: str, folder: Path) -> int:
    records = corpora.read(name, folder)
    if not records:
        raise InputError(f"{folder}: holds no study of {name}")
    return len({record.id for record in records})


def _staging(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.partial")


def _receipt(staging: Path, file: RemoteFile) -> Path:
    return staging / "done" / file.name
