"""A batch's output, which is also its record of what is done: one line a row, in either format."""

import codecs
import csv
import io
import json
import os
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from assistant.archive.sources import reading
from assistant.errors import InputError
from assistant.files import check_writable, writing

Row = dict[str, Any]

SUFFIXES = (".jsonl", ".csv")
COLUMNS = (
    *("digest", "status", "model", "files", "reason", "notice", "views", "report", "closing"),
    *("not_assessed", "notes"),
)
JSON_START = b'{"digest": "'
# A spreadsheet set to semicolons starts a cell after each of them, quoted or not.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def check_output(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: unknown format; end the name in {' or '.join(SUFFIXES)}")
    check_writable(path)


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Keep other batches from the output."""
    lock = FileLock(out.with_name(f".{out.name}.lock"), blocking=False)
    with writing(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"{out}: another batch is writing to it") from None
    try:
        yield
    finally:
        with suppress(OSError):  # on Windows, releasing the lock removes it
            Path(lock.lock_file).unlink()
        lock.release()


class Results:
    """Opens the output for appending, and cuts off a last line that a crash left unfinished."""

    def __init__(
        self, path: Path, model: str, findings: Iterable[str], scratch: sqlite3.Connection
    ) -> None:
        self._path, self._model, self._scratch = path, model, scratch
        self._is_csv = path.suffix.lower() == ".csv"
        self._findings = [(name, part) for name in findings for part in ("status", "probability")]
        self._header = b""
        if self._is_csv:  # the byte order mark makes Excel read UTF-8
            self._header = codecs.BOM_UTF8 + _csv_line([*COLUMNS, *map("_".join, self._findings)])
        scratch.execute("CREATE TABLE done (digest TEXT PRIMARY KEY) WITHOUT ROWID")
        whole = self._read() if path.exists() else 0
        with writing(path), path.open("ab") as file:
            file.truncate(whole)
            file.write(b"" if whole else self._header)

    def __contains__(self, digest: str) -> bool:
        query = "SELECT 1 FROM done WHERE digest = ?"
        return self._scratch.execute(query, [digest]).fetchone() is not None

    def append(self, rows: Sequence[Row]) -> None:
        with writing(self._path), self._path.open("ab") as file:
            file.writelines(map(self._line, rows))
            file.flush()
            os.fsync(file.fileno())

    def _line(self, row: Row) -> bytes:
        if not self._is_csv:
            return _encode(json.dumps(row, ensure_ascii=False) + "\n")
        findings = row.get("findings", {})
        cells = [row.get(column) for column in COLUMNS]
        cells += [findings.get(name, {}).get(part) for name, part in self._findings]
        return _csv_line(map(_cell, cells))

    def _read(self) -> int:
        """Note what is done, and return the length of the whole lines."""
        whole = 0
        with reading(str(self._path)), self._path.open("rb") as file:
            for number, line in enumerate(file, 1):
                is_header = self._is_csv and number == 1
                if not line.endswith(b"\n") and self._is_torn(line, is_header):
                    break
                if is_header and _bare(line) != _bare(self._header):
                    raise self._refusal("has other columns than this checkpoint's batches")
                if not is_header and line.strip():
                    self._note(line, number)
                whole += len(line)
        return whole

    def _is_torn(self, line: bytes, is_header: bool) -> bool:
        """Whether this is the start of one of our lines, and not somebody else's file."""
        line = line.rstrip(b"\0")  # what a power cut can leave
        if is_header:
            return self._header.startswith(line)
        return self._is_csv or JSON_START.startswith(line[: len(JSON_START)])

    def _note(self, line: bytes, number: int) -> None:
        try:
            if self._is_csv:
                # The first cells are enough; a CT's file names can pass the reader's cell limit.
                cells = next(csv.reader([line[:4096].decode(errors="replace")]))
                row = dict(zip(COLUMNS, cells, strict=False))
            else:
                row = json.loads(line)
            digest, model = row["digest"], row["model"].split()
            weights = model[-1]
        except (ValueError, LookupError, TypeError, AttributeError, csv.Error):
            raise self._refusal(f"line {number} is not a row of a batch") from None
        # The name before the digest is a folder's, which may have been renamed.
        if weights != self._model.split()[-1]:
            raise self._refusal(f"was written by {row['model']}, not by {self._model}")
        self._scratch.execute("INSERT OR IGNORE INTO done VALUES (?)", [str(digest)])

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"{self._path}: {cause}; it is unchanged, so choose another --out")


def _bare(line: bytes) -> bytes:
    return line.removeprefix(codecs.BOM_UTF8).rstrip()


def _cell(value: object) -> str:
    text = " | ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    return FORMULA.sub(r"\1'", " ".join(text.replace("\t", " ").splitlines()))


def _csv_line(cells: Iterable[str]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return _encode(line.getvalue())


def _encode(text: str) -> bytes:
    return text.encode(errors="backslashreplace")  # a file's name need not be valid Unicode
