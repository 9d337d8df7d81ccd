"""Write a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from assistant.errors import InputError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Reword the system's complaint about a path as an `InputError`."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: can't be written ({error.strerror or error})") from error


def write_atomically(path: Path, content: str | bytes) -> None:
    """Whoever reads the file, even after a crash, finds all of it or none."""
    with writing(path):
        real = path.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        partial = real.with_name(f".{secrets.token_hex(8)}.partial")
        try:
            with partial.open("xb") as file:
                if real.exists():  # a report that was kept private stays so
                    partial.chmod(real.stat().st_mode)
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(real)
        finally:
            partial.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Missing folders are fine: they are made when the file is written."""
    with writing(path):
        nearest = next(each for each in (path, *path.absolute().parents) if each.exists())
        if nearest is path and not path.is_file():
            raise InputError(f"{path}: is a folder or a device; name a file")
        if nearest is not path and not nearest.is_dir():
            raise InputError(f"{path}: can't be written ({nearest.name} is not a folder)")
        if not os.access(nearest, os.W_OK):
            raise InputError(f"{path}: can't be written (Permission denied)")
