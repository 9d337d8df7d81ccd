"""Never write over something that can't be made again."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from assistant.errors import InputError
from assistant.export.content import PRODUCT
from assistant.files import check_writable, writing
from assistant.imaging.loading import is_dicom


def check_replaceable(path: Path, inputs: Iterable[str | os.PathLike[str]]) -> None:
    check_writable(path)
    if not path.exists():
        return
    for each in inputs:
        with suppress(OSError):
            if path.samefile(each):
                raise InputError(f"{path}: is one of the inputs; choose another name")
    with writing(path), path.open("rb") as file:
        start = file.read(132)
    if is_dicom(start) and not _is_our_draft(path):
        raise InputError(f"{path}: is an existing DICOM file; choose another name")


def _is_our_draft(path: Path) -> bool:
    import pydicom

    import assistant.imaging.dicom  # noqa: F401  (keeps pydicom from logging header values)

    try:
        header = pydicom.dcmread(path, stop_before_pixels=True)
        return bool(header.Manufacturer == PRODUCT and header.VerificationFlag == "UNVERIFIED")
    except Exception:  # whatever is wrong with it, it is not ours to replace
        return False
