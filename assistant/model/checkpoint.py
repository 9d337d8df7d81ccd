"""A checkpoint folder: found, verified and sealed without torch. Nothing in it is code."""

import hashlib
import json
import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from assistant.corpora.tables import read_json
from assistant.errors import InputError, invalid
from assistant.files import write_atomically
from assistant.imaging.fingerprint import BITS
from assistant.model.manifest import FORMAT_VERSION, Manifest
from assistant.model.spec import Spec

BUNDLED = Path(__file__).parents[1] / "bundled"

MANIFEST = "manifest.json"
ENCODER = "encoder.safetensors"
PROJECTOR = "projector.safetensors"
HEAD = "head.safetensors"
ADAPTER = "adapter"
PHRASES = "phrases.json"
FINGERPRINTS = "training_images.hashes"
FILES = (
    ENCODER,
    PROJECTOR,
    HEAD,
    f"{ADAPTER}/adapter_config.json",
    f"{ADAPTER}/adapter_model.safetensors",
    PHRASES,
    FINGERPRINTS,
)


class Phrases(Spec):
    replies: tuple[str, ...] = ()
    """The model's own replies to prompts that hold no one's text, from which decoding drafts."""
    question_words: tuple[str, ...] = ()
    """The words of the questions that it learned to answer from more than one image."""


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, source: str | os.PathLike[str] | None = None) -> Self:
        """The bundled checkpoint (None or "bundled"), a folder, or a hub id."""
        folder = _locate(source)
        if not (folder / MANIFEST).is_file():
            raise InputError(f"{folder}: not a radassist checkpoint: it has no {MANIFEST}")
        fields = read_json(folder / MANIFEST)
        version = fields.get("format_version") if isinstance(fields, dict) else None
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise InputError(
                f"{folder}: checkpoint format {version} is newer than this radassist reads "
                f"({FORMAT_VERSION}); upgrade radassist"
            )
        try:
            manifest = Manifest.model_validate(fields)
        except ValidationError as error:
            raise invalid(folder / MANIFEST, error) from error
        for name in FILES:
            if not (folder / name).is_file():
                raise InputError(f"{folder / name}: missing from the checkpoint")
            if _digest(folder / name) != manifest.files.get(name):
                raise InputError(f"{folder / name}: damaged: it differs from the manifest's digest")
        return cls(folder, manifest)

    @classmethod
    def seal(cls, folder: Path, manifest: Manifest) -> Self:
        """Write the manifest, last and at once: until then the folder is no checkpoint."""
        sealed = manifest.model_copy(update={"files": {n: _digest(folder / n) for n in FILES}})
        write_atomically(folder / MANIFEST, sealed.model_dump_json(indent=1) + "\n")
        return cls(folder, sealed)

    @cached_property
    def digest(self) -> str:
        """Identifies the weights, together with the base models and preprocessing they need."""
        fields = self.manifest.model_dump(mode="json", include={"encoder", "decoder", "files"})
        return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()

    @property
    def identity(self) -> str:
        return f"{self.folder.resolve().name} {self.digest[:12]}"

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases.model_validate_json((self.folder / PHRASES).read_bytes())

    @property
    def training_images(self) -> list[bytes]:
        joined, size = (self.folder / FINGERPRINTS).read_bytes(), BITS // 8
        return [joined[start : start + size] for start in range(0, len(joined), size)]


def _locate(source: str | os.PathLike[str] | None) -> Path:
    if source is None or source == "bundled":
        return BUNDLED
    path = Path(source)
    if path.is_dir():
        return path
    hub_id = isinstance(source, str) and re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", source)
    if not hub_id or path.parent.is_dir():
        raise InputError(f"{path}: no such checkpoint folder")
    from assistant.model.hub import download

    return download(str(source), files=[MANIFEST, *FILES])


def _digest(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
