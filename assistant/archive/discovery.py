"""Find the images in folders and zips without decoding them."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import IO, TYPE_CHECKING

import numpy as np

from assistant.archive.sources import Source, check_entry, open_zip, reading
from assistant.chat.study import study_key
from assistant.corpora.files import IMAGE_SUFFIXES
from assistant.errors import InputError
from assistant.imaging import Scan
from assistant.imaging.loading import is_dicom

if TYPE_CHECKING:
    from pydicom import Dataset

START_BYTES = 2**16
# IHE_PDI holds a patient disc's web previews of its own DICOM files.
CLUTTER = re.compile(
    r"__MACOSX|IHE_PDI|DICOMDIR|\$RECYCLE\.BIN|System Volume Information|lost\+found|\.[^.].*",
    re.IGNORECASE,
)
RASTER_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*")
# A file named like an image counts as one, so that a damaged or unsupported one is reported.
NAMED_AS_IMAGE = (*IMAGE_SUFFIXES, ".dicom", ".ima", ".jp2", ".heic", ".avif", ".nii", ".nii.gz")
NUMBERED = re.compile(r"[a-z]*[\d._-]*\d")  # IM0001, or a UID
HEADER_TAGS = ("SOPClassUID", "PatientID", "PatientName", "StudyInstanceUID", "Rows")


@dataclass(frozen=True)
class Found:
    source: Source
    stamp: str = ""
    """A digest of the file's size and start, which survives copying and tells files apart."""
    dicom: bool = False
    study: tuple[str, str] | None = None
    """Patient and study UID, where the header has a study UID. Never log it."""
    fault: str = ""
    """Why this file, zip or folder can't even be opened."""


def find_images(path: Path, _above: tuple[Path, ...] = ()) -> Iterator[Found]:
    """The images in a folder, zip or file, in no set order. Holds no list of a folder's files."""
    try:
        with reading(path.name):
            if path.is_dir():
                yield from _in_folder(path, _above)
            elif is_zip(path):
                yield from _in_zip(path)
            elif path.is_file() or not path.exists():  # not a pipe, which would block
                size = path.stat().st_size
                with path.open("rb") as file:
                    yield from _examined(Source(path), file, size)
    except InputError as error:
        yield Found(Source(path), fault=str(error))


def is_zip(path: Path) -> bool:
    """By name alone: Word and Excel files are zips too."""
    return path.name.lower().endswith(".zip")


def is_clutter(path: PurePath) -> bool:
    return any(map(CLUTTER.fullmatch, path.parts))


def digest(parts: Iterable[object]) -> str:
    return hashlib.sha256(ascii(list(parts)).encode()).hexdigest()[:20]


def _in_folder(folder: Path, above: tuple[Path, ...]) -> Iterator[Found]:
    real = folder.resolve()
    if real in above:  # a link that loops
        return
    with os.scandir(folder) as entries:
        for entry in entries:
            if not CLUTTER.fullmatch(entry.name):
                yield from find_images(Path(entry.path), (*above, real))


def _in_zip(path: Path) -> Iterator[Found]:
    with open_zip(path) as archive:
        for entry in archive.infolist():
            source = Source(path, entry.filename)
            if is_clutter(source.inner_path) or entry.filename.endswith(("/", "\\")):
                continue
            try:
                if is_zip(Path(source.name)):
                    raise InputError(f"{source.name}: is a zip inside a zip; unpack the outer one")
                check_entry(entry, source.name)
                with reading(source.name), archive.open(entry) as file:
                    yield from _examined(source, file, entry.file_size)
            except InputError as error:
                yield Found(source, fault=str(error))


def _examined(source: Source, file: IO[bytes], size: int) -> Iterator[Found]:
    """The file, if it is or should be an image."""
    start, name = file.read(START_BYTES), source.name.lower()
    stamp = digest([size, hashlib.sha256(start).digest()])
    header, kind = _header(file) if is_dicom(start) else (None, "")
    if header is not None and (kind or "Rows" in header):
        # Reports, presentation states and directories lie among a study's images.
        if "Image" in kind or not kind:
            key = study_key(Scan(np.empty((0, 0), np.float32), name, header=header))
            yield Found(source, stamp, dicom=True, study=key if key and key[1] else None)
    elif (
        start[128:132] == b"DICM"
        or start.startswith(RASTER_STARTS)
        or name.endswith(NAMED_AS_IMAGE)
        or NUMBERED.fullmatch(name)
    ):
        yield Found(source, stamp)


def _header(file: IO[bytes]) -> tuple["Dataset | None", str]:
    """The attributes that sort a DICOM file, and its class's keyword if that is a known one."""
    import pydicom
    from pydicom.uid import UID

    import assistant.imaging.dicom  # noqa: F401  (keeps pydicom from logging header values)

    try:
        file.seek(0)
        header = pydicom.dcmread(
            file, force=True, stop_before_pixels=True, specific_tags=list(HEADER_TAGS)
        )
        list(header)  # values are parsed on first use, and can fail then
        kind = header.get("SOPClassUID") or header.file_meta.get("MediaStorageSOPClassUID")
        keyword = UID(kind or "").keyword
        return header, keyword if "Storage" in keyword else ""
    except Exception:  # loading the file will name the cause
        return None, ""
