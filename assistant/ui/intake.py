"""Uploads, which exist as files only until they are decoded.

Gradio's own uploads stay on disk, where anyone who knows the path can fetch them.
"""

import asyncio
import re
import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.datastructures import UploadFile

from assistant import Scan
from assistant.archive.discovery import is_clutter
from assistant.archive.sources import MAX_ZIP_BYTES
from assistant.archive.studies import load_upload
from assistant.errors import InputError
from assistant.server.responses import limited
from assistant.server.workers import Workers
from assistant.ui.examples import EXAMPLES, Example

MAX_UPLOAD_BYTES = MAX_ZIP_BYTES
MAX_UPLOAD_FILES = 1_000
TICKET_SECONDS = 60
WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)\b", re.IGNORECASE)


class Intake:
    """Hands the browser a ticket for the decoded images, which its page redeems once."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._waiting: dict[str, list[Scan]] = {}
        self.router = APIRouter(prefix="/page")
        self.router.post("/upload")(self._upload)
        self.router.post("/examples/{name}")(self._open_example)
        self.router.get("/examples/{name}")(_thumbnail)

    def redeem(self, ticket: str) -> list[Scan]:
        if ticket not in self._waiting:
            raise InputError("The upload has expired. Please open the images again.")
        return self._waiting.pop(ticket)

    async def _upload(self, request: Request) -> dict[str, str]:
        upload = limited(request, MAX_UPLOAD_BYTES)
        try:
            with self._workers.place():
                async with upload.form(max_files=MAX_UPLOAD_FILES) as form:
                    files = [each for each in form.getlist("files") if isinstance(each, UploadFile)]
                    return self._issue(await self._workers.run(lambda: _decode(files)))
        except OSError as error:
            cause = f"the server can't store the upload ({error.strerror})"
            raise HTTPException(507, cause) from None

    async def _open_example(self, name: str) -> dict[str, str]:
        with self._workers.place():
            return self._issue([await self._workers.run(lambda: _example(name).scan)])

    def _issue(self, scans: list[Scan]) -> dict[str, str]:
        ticket = secrets.token_urlsafe()
        self._waiting[ticket] = scans
        asyncio.get_running_loop().call_later(TICKET_SECONDS, self._waiting.pop, ticket, None)
        return {"ticket": ticket}


def _example(name: str) -> Example:
    if name not in EXAMPLES:
        raise HTTPException(404, "there is no such example")
    return EXAMPLES[name]


def _thumbnail(name: str) -> Response:
    return Response(_example(name).thumbnail, media_type="image/jpeg")


def _decode(files: Sequence[UploadFile]) -> list[Scan]:
    if not files:
        raise InputError("the upload holds no files")
    with TemporaryDirectory(prefix="radassist-") as private:
        folder = Path(private, "the upload")
        folder.mkdir()
        for number, file in enumerate(files):
            name = PurePosixPath(file.filename or "")
            if len(files) > 1 and is_clutter(name):
                continue
            # Each file has a folder of its own: series often number their files alike.
            path = folder / f"{number:04}" / _safe(name.name)
            path.parent.mkdir()
            with path.open("wb") as copy:
                shutil.copyfileobj(file.file, copy)
        return load_upload([path if len(files) == 1 else folder])


def _safe(name: str) -> str:
    """A short file name that every system takes, and that neither climbs out nor hides."""
    short = re.sub(r"[^\w.() -]", "_", name)[-60:].strip(". ")
    return WINDOWS_DEVICE.sub(r"\1_", short) or "_"
