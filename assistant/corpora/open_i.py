"""Open-I's XML reports, in their archive or unpacked, as the rows of Kaggle's table."""

import gzip
import io
import tarfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

from assistant.corpora.cells import Row, text
from assistant.errors import InputError

XML_NAME = "[0-9]*.xml"  # not the "._1.xml" that macOS leaves beside it


def read_reports(source: Path) -> list[Row]:
    if source.is_dir():
        files = {file: file.read_bytes() for file in sorted(source.glob(XML_NAME))}
    else:
        files = _unpacked(source)
    if not files:
        raise InputError(f"{source}: holds no XML reports")
    return [_row(file, content) for file, content in files.items()]


def _unpacked(archive: Path) -> dict[Path, bytes]:
    packed = archive.read_bytes()
    try:
        # Decompressed first, for its CRC: tar takes a damaged header for the archive's end.
        with tarfile.open(fileobj=io.BytesIO(gzip.decompress(packed)), mode="r:") as tar:
            return {
                archive / member.name: file.read()
                for member in tar
                if Path(member.name).match(XML_NAME) and (file := tar.extractfile(member))
            }
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise InputError(f"{archive}: damaged; download it again ({error})") from error


def _row(file: Path, content: bytes) -> Row:
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError) as error:
        raise InputError(f"{file}: damaged; download it again ({error})") from error
    row = {"uid": file.stem, "findings": "", "impression": ""}
    for part in root.iter("AbstractText"):
        row[part.get("Label", "").lower()] = text(part.text)
    return row | {"mesh": ";".join(tag.text or "" for tag in root.iter("major"))}
