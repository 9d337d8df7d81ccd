"""Turn what `--data` names into records."""

import hashlib
import logging
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from assistant import corpora
from assistant.corpora import Record
from assistant.corpora.cells import Row, keyword, text
from assistant.corpora.own import from_rows
from assistant.corpora.record import SPLITS
from assistant.errors import InputError
from assistant.files import writing
from assistant.progress import track

HUB_PREFIX = "hf:"
DEFAULT_FOLDER = "data"

log = logging.getLogger(__name__)


def data_folder() -> Path:
    """Where `data download` puts data sets, and where `finetune` looks without `--data`."""
    return Path(os.environ.get("RADASSIST_DATA") or DEFAULT_FOLDER)


def load_records(
    sources: Sequence[str],
    *,
    wanted: Sequence[str],
    columns: Mapping[str, str],
    scratch: Path,
    allow_missing: bool = False,
) -> list[Record]:
    """`wanted` names the data sets to take from a folder that holds several."""
    records: list[Record] = []
    for source in dict.fromkeys(sources or [str(data_folder())]):
        path = Path(source)
        if source.startswith(HUB_PREFIX):
            name = source.removeprefix(HUB_PREFIX)
            rows = _hub_rows(name, columns, scratch)
            records += from_rows(
                rows, source=name, folder=scratch, default_split=None, allow_missing=allow_missing
            )
        elif path.is_file():
            records += corpora.read_file(path, default_split=None, allow_missing=allow_missing)
        elif not path.is_dir():
            advice = "" if sources else "; run `radassist data download`, or give --data"
            raise InputError(f"{path}: no such file or folder{advice}")
        elif known := path.name if path.name in corpora.READERS else corpora.recognize(path):
            records += corpora.read(known, path)
        elif inside := [name for name in wanted if (path / name).is_dir()]:
            records += [record for name in inside for record in corpora.read(name, path)]
            if absent := [name for name in wanted if name not in inside]:
                log.warning("%s: holds no %s; going on without", path, ", ".join(absent))
        else:
            raise InputError(f"{path}: is no known data set, and holds none of {', '.join(wanted)}")
    return records


def _hub_rows(name: str, columns: Mapping[str, str], folder: Path) -> Iterator[Row]:
    """The rows of any data set that `datasets` loads, with its images written out as files."""
    import datasets

    path, _, configuration = name.partition("@")
    try:
        parts = datasets.load_dataset(path, configuration or None)
    except (OSError, ValueError, RuntimeError, datasets.exceptions.DatasetsError) as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise InputError(f"{name}: can't be loaded ({cause})") from error
    folder.mkdir(parents=True, exist_ok=True)
    for split, part in parts.items():
        if absent := sorted(set(columns.values()) - set(part.column_names)):
            raise InputError(
                f"{name}: no column {absent[0]} (it has {', '.join(part.column_names)})"
            )
        theirs = {keyword(each): each for each in part.column_names} | dict(columns)
        if "image" not in theirs:
            raise InputError(f"{name}: has no image column; name it with columns.image=THEIRS")
        if isinstance(part.features[theirs["image"]], datasets.Image):
            part = part.cast_column(theirs["image"], datasets.Image(decode=False))
        classes = {
            column: feature.names
            for column, feature in part.features.items()
            if isinstance(feature, datasets.ClassLabel) and column == theirs.get("answer")
        }
        # With no validation split of its own, the reader carves one from the training rows.
        carved = SPLITS.get(split) == "train" and "validation" not in map(SPLITS.get, parts)
        for row in track(part, f"Reading {name} ({split})"):
            for column, names in classes.items():
                row[column] = names[row[column]] if row[column] not in (None, -1) else None
            fields = {ours: row[column] for ours, column in theirs.items()}
            # A lone table loads as "train", whatever its own column says.
            own = text(fields.get("split")) if len(parts) == 1 else ""
            yield fields | {
                "image": _image_file(fields["image"], folder, path) if fields["image"] else "",
                "split": own or ("" if carved else split),
            }


def _image_file(image: Any, folder: Path, dataset: str) -> str:
    if isinstance(image, dict) and not image.get("bytes"):
        image = image.get("path")
    if isinstance(image, str):
        return str((Path(dataset) / image).resolve())
    if not isinstance(image, dict):
        raise InputError(f"{dataset}: its image column must hold one image or path a row")
    # Named by content: the hub's copies repeat an image in every row that asks about it.
    name = hashlib.sha256(image["bytes"]).hexdigest()[:24]
    # Another process may be reading it by now, so a whole one is not written again.
    if not (file := folder / name).exists() or file.stat().st_size != len(image["bytes"]):
        with writing(file):
            file.write_bytes(image["bytes"])
    return name
