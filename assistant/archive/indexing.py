"""Read a user's archive of images and reports, and embed it into an index."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from assistant import corpora
from assistant.archive.discovery import digest, find_images, is_zip
from assistant.archive.index import FILE, NUMBER, check_encoder, connect, create_if_empty
from assistant.archive.sources import reading
from assistant.corpora.files import report_left_out
from assistant.corpora.tables import read_text
from assistant.errors import InputError
from assistant.files import check_writable, writing
from assistant.progress import track
from assistant.reports.vocabulary import display_name

if TYPE_CHECKING:
    from assistant.chat.assistant import Assistant

COMMIT_EVERY = 32


@dataclass(frozen=True)
class Entry:
    id: str
    images: tuple[Path, ...]
    report: str


def read_archive(path: Path) -> list[Entry]:
    """A known data set's folder, a table, or a folder of images with same-named .txt reports."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if is_zip(path):
        raise InputError(f"{path}: unpack it first, as an index points to image files")
    if path.is_file():
        entries = [_from_record(record) for record in corpora.read_file(path)]
    elif name := corpora.recognize(path):
        entries = [_from_record(record) for record in corpora.read(name, path)]
    else:
        entries = _from_folder(path)
    if not any(entry.report for entry in entries):
        raise InputError(
            f"{path}: holds no image with a report; give a known data set's folder, a table with "
            "image and report columns, or a folder of images with same-named .txt files"
        )
    without = [entry.id for entry in entries if not entry.report]
    report_left_out(str(path), "images without a readable report", without)
    return [entry for entry in entries if entry.report]


def build_index(
    assistant: "Assistant", entries: Sequence[Entry], folder: Path, *, archive: Path
) -> dict[str, int]:
    """Make the index's cases from `archive` match `entries`, embedding only new or changed images.

    Returns how many cases were `embedded`, `kept` from before, `removed` and `left_out`.
    """
    check_writable(folder / FILE)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    origin = os.fsencode(archive.resolve())
    current: set[str] = set()
    embedded, faults = 0, []
    with connect(folder) as database:
        create_if_empty(database, assistant.embedding_key)
        check_encoder(database, folder, assistant.embedding_key)
        database.execute("PRAGMA secure_delete = ON")  # a withdrawn report must not linger
        keys = database.execute("SELECT key FROM cases WHERE archive = ?", [origin])
        known = {key for (key,) in keys}
        for entry in track(entries, "Embedding"):
            texts = _storable(entry.id), _storable(entry.report)
            try:
                key = _key(entry)
                if key in current:
                    raise InputError(f"{entry.id}: has the same images as an earlier case")
                if key in known:
                    database.execute(
                        "UPDATE cases SET id = ?, report = ? WHERE archive = ? AND key = ?",
                        [*texts, origin, key],
                    )
                else:
                    row = [origin, key, *texts, *_embed(assistant, entry)]
                    database.execute("INSERT OR REPLACE INTO cases VALUES (?, ?, ?, ?, ?, ?)", row)
                    embedded += 1
                    if embedded % COMMIT_EVERY == 0:
                        database.commit()
                current.add(key)
            except InputError as error:
                faults.append(str(error))
            except KeyboardInterrupt:
                database.commit()
                raise
        if not current:  # such as on a drive that has gone away; what was indexed stays
            raise InputError(f"{archive}: none of its images can be read (first: {faults[0]})")
        gone = [(origin, key) for key in known - current]
        database.executemany("DELETE FROM cases WHERE archive = ? AND key = ?", gone)
        database.commit()
    report_left_out(str(archive), "unusable cases", faults)
    kept = len(current) - embedded
    return {"embedded": embedded, "kept": kept, "removed": len(gone), "left_out": len(faults)}


def _embed(assistant: "Assistant", entry: Entry) -> tuple[bytes, bytes]:
    """Through a chat, as queries are, so that the same view is picked and put upright."""
    chat = assistant.chat(entry.images)
    assert chat.embedding is not None
    image = entry.images[chat.views.index("frontal") if "frontal" in chat.views else 0]
    return os.fsencode(image.resolve()), chat.embedding.astype(NUMBER).tobytes()


def _key(entry: Entry) -> str:
    """Changes when one of the images does."""
    files = []
    for image in entry.images:
        with reading(str(image)):
            status = image.stat()
        files.append((str(image.resolve()), status.st_size, status.st_mtime_ns))
    return digest(files)


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _from_record(record: corpora.Record) -> Entry:
    # A table's one report column may bring its own headings.
    report = record.report if record.impression else record.findings
    if not report and record.labels:
        present = [display_name(name) for name, value in record.labels.items() if value]
        report = f"No report. Labelled findings: {', '.join(present) or 'none'}."
    frontal_first = record.views[:1] == ("frontal",)
    return Entry(record.id, record.images[:1] if frontal_first else record.images, report)


def _from_folder(folder: Path) -> list[Entry]:
    images = sorted({found.source.path for found in find_images(folder)} - {folder})
    return [
        Entry(image.relative_to(folder).as_posix(), (image,), _report_beside(image))
        for image in images
    ]


def _report_beside(image: Path) -> str:
    # The last part of a UID is no suffix.
    stems = [image.name] if image.suffix[1:].isdigit() else [image.name, image.stem]
    for file in (image.with_name(stem + suffix) for stem in stems for suffix in (".txt", ".TXT")):
        if file.is_file():
            try:
                return "\n".join(read_text(file).splitlines()).strip()
            except InputError as error:
                report_left_out(image.name, "unreadable report", [error])
    return ""
