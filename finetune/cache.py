"""Values by the content of a file, kept on disk so that a second run need not compute them."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from assistant.errors import InputError


def content_key(path: Path, variant: str = "") -> bytes:
    try:
        return hashlib.sha256(path.read_bytes() + variant.encode()).digest()[:16]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


class Cache:
    def __init__(self, file: Path | None) -> None:
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
        self._file, self._database = file, sqlite3.connect(file or ":memory:", timeout=600)
        with self._writing():
            self._database.execute(
                "CREATE TABLE IF NOT EXISTS features (key BLOB PRIMARY KEY, value BLOB)"
            )

    def __contains__(self, key: bytes) -> bool:
        return bool(
            self._database.execute("SELECT 1 FROM features WHERE key = ?", [key]).fetchone()
        )

    def __getitem__(self, key: bytes) -> bytes:
        query = "SELECT value FROM features WHERE key = ?"
        value: bytes = self._database.execute(query, [key]).fetchone()[0]
        return value

    def update(self, items: Iterable[tuple[bytes, bytes]]) -> None:
        """Store all of the items or, if the process is killed, none."""
        with self._writing():
            self._database.executemany("INSERT OR REPLACE INTO features VALUES (?, ?)", items)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._database:
                yield
        except sqlite3.DatabaseError as error:
            raise InputError(f"{self._file}: can't be written ({error})") from error

    def close(self) -> None:
        self._database.close()
