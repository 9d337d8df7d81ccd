"""Draft a report for every study in a folder."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.archive.discovery import digest, is_zip
from assistant.archive.grouping import File, Studies
from assistant.archive.results import Results, Row, check_output, locked
from assistant.archive.studies import within_limit
from assistant.chat.reply import WRITE_REPORT
from assistant.chat.study import MAX_IMAGES
from assistant.errors import InputError
from assistant.export import as_dict
from assistant.imaging import Scan
from assistant.progress import track

if TYPE_CHECKING:
    from assistant.chat.assistant import Assistant
    from assistant.chat.conversation import Chat

STUDIES_AT_ONCE = 8
PIXELS_AT_ONCE = 100_000_000


@dataclass(frozen=True)
class _Opened:
    digest: str
    files: list[str]
    chat: "Chat"
    notes: list[str]


def check_batch(folder: Path, out: Path) -> None:
    """The checks that need no model."""
    if not (folder.is_dir() or (folder.is_file() and is_zip(folder))):
        raise InputError(f"{folder}: no such folder or zip")
    check_output(out)


def run_batch(assistant: "Assistant", folder: Path, out: Path) -> dict[str, int]:
    """Append a row to `out` for each study that it lacks, and for each bad file.

    Returns how many rows this run wrote of each status, and how many were there `earlier`.
    """
    check_batch(folder, out)
    with _scratch() as scratch:
        studies = Studies(folder, scratch)
        if not len(studies):
            raise InputError(f"{folder}: holds no images")
        with locked(out):
            results = Results(out, assistant.identity, assistant.manifest.findings, scratch)
            batch = _Batch(assistant, results)
            for files in track(studies, "Reporting"):
                batch.add(files)
            batch.flush()
    return {status: batch.counts[status] for status in ("reported", "declined", "error", "earlier")}


class _Batch:
    def __init__(self, assistant: "Assistant", results: Results) -> None:
        self._assistant, self._results = assistant, results
        self._waiting: list[_Opened] = []
        self.counts: Counter[str] = Counter()

    def add(self, files: Sequence[File]) -> None:
        study = _digest("study", files)
        if study in self._results:
            self.counts["earlier"] += 1
            return
        good: list[File] = []
        try:
            if len(files) > MAX_IMAGES:
                raise InputError(f"{len(files)} images are over a study's limit of {MAX_IMAGES}")
            if not (scans := within_limit(self._readable(files, good))):
                return
            chat = self._assistant.chat(scans)
        except InputError as error:
            self._fail(files, error)
            return
        lost = len(files) - len(good)
        notes = [f"{lost} of this study's {len(files)} files could not be read."] if lost else []
        self._waiting.append(_Opened(study, [file.name for file in good], chat, notes))
        pixels = sum(scan.pixels.size for each in self._waiting for scan in each.chat.scans)
        if len(self._waiting) >= STUDIES_AT_ONCE or pixels >= PIXELS_AT_ONCE:
            self.flush()

    def flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        if not waiting:
            return
        replies = self._assistant.send_each(
            [(each.chat, WRITE_REPORT) for each in waiting], task="report"
        )
        rows = []
        for each, reply in zip(waiting, replies, strict=True):
            each.chat.report = reply.report
            status, reason = ("reported", "") if reply.report else ("declined", reply.text)
            row = self._row(each.digest, status, each.files, reason) | as_dict(each.chat)
            row["notes"] = list(dict.fromkeys([*row["notes"], *reply.caveats, *each.notes]))
            rows.append(row)
        self._write(rows)

    def _readable(self, files: Iterable[File], good: list[File]) -> Iterator[Scan]:
        for file in files:
            try:
                if file.fault:
                    raise InputError(file.fault)
                scan = file.source.load()
            except InputError as error:
                self._fail([file], error)
            else:
                good.append(file)
                yield scan

    def _fail(self, files: Sequence[File], error: InputError) -> None:
        """A later run tries these files again, but records the same failure only once."""
        failure = _digest("error", files)
        if failure in self._results:
            self.counts["earlier"] += 1
        else:
            self._write([self._row(failure, "error", [file.name for file in files], str(error))])

    def _row(self, key: str, status: str, files: list[str], reason: str) -> Row:
        model = self._assistant.identity
        return {"digest": key, "status": status, "model": model, "files": files, "reason": reason}

    def _write(self, rows: Sequence[Row]) -> None:
        self._results.append(rows)
        self.counts.update(row["status"] for row in rows)


def _digest(kind: str, files: Iterable[File]) -> str:
    """Covers content as well as names, so that another patient's IM0001 never counts as done."""
    return digest([kind, *((file.name, file.stamp) for file in files)])


@contextmanager
def _scratch() -> Iterator[sqlite3.Connection]:
    """A nameless database, which SQLite spills to a temporary file and deletes itself."""
    try:
        with closing(sqlite3.connect("")) as database:
            yield database
    except sqlite3.OperationalError as error:
        raise InputError(f"the temporary folder can't hold the list of files ({error})") from error
