"""The similar-case index: one SQLite file of embeddings and reports, searched exhaustively."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from assistant.errors import InputError

if TYPE_CHECKING:
    from assistant.chat.assistant import Assistant

FILE = "cases.sqlite"
VERSION = 1
NUMBER = np.dtype("<f4")
SCHEMA = (
    "CREATE TABLE encoder (key TEXT NOT NULL)",
    """CREATE TABLE cases (
        archive BLOB, key TEXT, id TEXT, report TEXT, image BLOB, embedding BLOB,
        PRIMARY KEY (archive, key)
    )""",
    f"PRAGMA user_version = {VERSION}",
)


@dataclass(frozen=True)
class Case:
    id: str
    similarity: float
    """The cosine between its embedding and the query's."""
    report: str
    image: Path


class CaseIndex:
    """The index as it was when opened, held in memory. Safe to share among threads."""

    def __init__(
        self, embeddings: NDArray[np.float32], cases: list[tuple[str, str, bytes]]
    ) -> None:
        self._embeddings, self._cases = embeddings, cases

    @classmethod
    def open(cls, folder: str | os.PathLike[str], assistant: "Assistant") -> Self:
        """Refuses an index whose embeddings can't be compared with this assistant's."""
        if not Path(folder, FILE).is_file():
            raise InputError(f"{folder}: holds no index; make one with `radassist index`")
        cases, numbers = [], bytearray()
        with connect(Path(folder)) as database:
            check_encoder(database, Path(folder), assistant.embedding_key)
            for *case, embedding in database.execute(
                "SELECT id, report, image, embedding FROM cases ORDER BY rowid"
            ):
                cases.append(tuple(case))
                numbers += embedding
        if not cases:
            raise InputError(f"{folder}: the index holds no cases yet")
        return cls(np.frombuffer(numbers, NUMBER).reshape(len(cases), -1), cases)

    def __len__(self) -> int:
        return len(self._cases)

    def nearest(self, embedding: NDArray[np.float32], count: int = 5) -> list[Case]:
        """The cases most like a unit vector such as `chat.embedding`, nearest first."""
        query, dimensions = np.asarray(embedding, NUMBER), self._embeddings.shape[1]
        if query.shape != (dimensions,):
            raise InputError(f"the query has shape {query.shape}, not the index's ({dimensions},)")
        if count < 1:
            return []
        similarities = self._embeddings @ query
        best = np.argpartition(-similarities, min(count, len(self)) - 1)[:count]
        return [
            self._case(row, float(similarities[row].clip(-1, 1)))
            for row in sorted(best, key=lambda row: (-similarities[row], row))
        ]

    def _case(self, row: int, similarity: float) -> Case:
        name, report, image = self._cases[row]
        return Case(name, similarity, report, Path(os.fsdecode(image)))


@contextmanager
def connect(folder: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(folder / FILE)) as database:
            yield database
    except sqlite3.Error as error:
        raise InputError(
            f"{folder / FILE}: the index can't be read or written ({error})"
        ) from error


def create_if_empty(database: sqlite3.Connection, embedding_key: str) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        if database.execute("SELECT 1 FROM sqlite_master").fetchone() is None:
            for statement in SCHEMA:
                database.execute(statement)
            database.execute("INSERT INTO encoder VALUES (?)", [embedding_key])


def check_encoder(database: sqlite3.Connection, folder: Path, embedding_key: str) -> None:
    again = "index the archive again into a new folder"
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version != VERSION:
        raise InputError(f"{folder}: the index has format {version}, not {VERSION}; {again}")
    if database.execute("SELECT key FROM encoder").fetchone() != (embedding_key,):
        raise InputError(
            f"{folder}: the index was made with another encoder; use that checkpoint, or {again}"
        )
