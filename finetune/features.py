"""Encoder features of training images, computed once and kept on disk."""

import hashlib
import logging
import shutil
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor

from assistant.model.encoder import Encoder
from assistant.progress import track
from finetune.cache import Cache, content_key
from finetune.pictures import Picture, batches, squares

MAX_SHARE_OF_FREE_DISK = 0.5

log = logging.getLogger(__name__)


class FeatureStore:
    def __init__(self, encoder: Encoder, folder: Path) -> None:
        self.encoder, self.folder = encoder, folder
        adapter = save(encoder.adapter) if encoder.adapter else b""
        name = hashlib.sha256(encoder.spec.model_dump_json().encode() + adapter).hexdigest()[:16]
        self.cache = Cache(folder / f"features-{name}.sqlite")
        self._shape = (encoder.spec.tokens, encoder.width)
        self._keys: dict[Picture, bytes] = {}

    def fill(self, pictures: Sequence[Picture]) -> None:
        """Encode what is not stored yet, if the disk has room. A killed run loses one batch."""
        missing = [each for each in dict.fromkeys(pictures) if self._key(each) not in self.cache]
        if not missing:
            return
        needed = len(missing) * 2 * self._shape[0] * self._shape[1]
        if needed > MAX_SHARE_OF_FREE_DISK * shutil.disk_usage(self.folder).free:
            log.warning(
                "Caching features would take %.0f GB, so images are encoded as they are needed. "
                "For speed, set training.cache_dir to a larger disk.",
                needed / 1e9,
            )
            return
        keys = map(self._key, missing)
        loaded = batches(missing, self.encoder.spec.geometry, self.encoder.device)
        for batch in track(loaded, f"Encoding {len(missing):,} images"):
            self.cache.update([(next(keys), f.numpy().tobytes()) for f in self._encode(batch)])

    def get(self, pictures: Sequence[Picture]) -> Tensor:
        """(pictures, tokens, width), in float32."""
        features = torch.empty(len(pictures), *self._shape)
        for row, picture in enumerate(pictures):
            if (key := self._key(picture)) in self.cache:
                stored = torch.frombuffer(bytearray(self.cache[key]), dtype=torch.float16)
                features[row] = stored.view(self._shape)
            else:
                features[row] = self._encode(squares([picture], self.encoder.spec.geometry))[0]
        return features

    @torch.no_grad()
    def _encode(self, batch: Tensor) -> Tensor:
        features: Tensor = self.encoder(batch.to(self.encoder.device))
        return features.half().cpu()

    def _key(self, picture: Picture) -> bytes:
        if picture not in self._keys:
            self._keys[picture] = content_key(*picture)
        return self._keys[picture]
