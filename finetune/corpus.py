"""The records of a run, with every image that any set holds out kept out of training."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from assistant.chat.findings import FINDINGS
from assistant.corpora import Record
from assistant.imaging import fingerprint, load_image, matches
from assistant.model.manifest import DataSummary
from assistant.progress import track
from assistant.reports.labeler import label
from finetune.cache import Cache, content_key

BATCH = 256


@dataclass(frozen=True)
class Corpus:
    train: list[Record]
    validation: list[Record]
    fingerprints: dict[Path, bytes]
    summaries: dict[str, DataSummary]

    @classmethod
    def of(cls, records: Sequence[Record], cache_folder: Path) -> "Corpus":
        cache = Cache(cache_folder / "fingerprints.sqlite")
        prints = fingerprints([image for record in records for image in record.images], cache)
        cache.close()
        leaking = held_out_elsewhere(records, prints)
        train = [each for each in records if each.split == "train" and id(each) not in leaking]
        kept_out = Counter(record.source for record in records if id(record) in leaking)
        summaries = {}
        for source in dict.fromkeys(record.source for record in records):
            used = [record for record in train if record.source == source]
            summaries[source] = DataSummary(
                digest=_digest(used, prints), studies=len(used), kept_out=kept_out[source]
            )
        validation = [record for record in records if record.split == "validation"]
        return cls(train, validation, prints, summaries)


def with_labels(records: Sequence[Record], limit: int) -> list[Record]:
    """The records that have labels: their data set's, or else read from their reports."""

    def read(record: Record) -> Record:
        stated = label(record.report)
        return replace(record, labels={n: stated.get(n, "absent") != "absent" for n in FINDINGS})

    labelled_sources = {record.source for record in records if record.labels}
    usable = [r for r in records if r.labels or (r.report and r.source not in labelled_sources)]
    return [record if record.labels else read(record) for record in usable[:limit]]


def fingerprints(images: Sequence[Path], cache: Cache) -> dict[Path, bytes]:
    keys = {image: content_key(image) for image in images}
    missing = [image for image, key in keys.items() if key not in cache]
    for start in track(range(0, len(missing), BATCH), f"Reading {len(missing):,} images"):
        batch = missing[start : start + BATCH]
        cache.update([(keys[image], fingerprint(load_image(image).pixels)) for image in batch])
    return {image: cache[key] for image, key in keys.items()}


def held_out_elsewhere(records: Sequence[Record], prints: dict[Path, bytes]) -> set[int]:
    """The `id` of each training record with an image that another set validates or tests on."""
    leaking = set()
    for source in {record.source for record in records}:
        held_out = [
            prints[image]
            for record in records
            if record.source != source and record.split != "train"
            for image in record.images
        ]
        own = [
            (id(record), prints[image])
            for record in records
            if record.source == source and record.split == "train"
            for image in record.images
        ]
        found = matches([each for _, each in own], held_out)
        leaking |= {identity for (identity, _), hit in zip(own, found, strict=True) if hit}
    return leaking


def _digest(records: Sequence[Record], prints: dict[Path, bytes]) -> str:
    digest = hashlib.sha256()
    for record in records:
        content = (record.report, dict(record.labels), record.questions, record.conversation)
        digest.update(prints[record.images[0]] + repr(content).encode())
    return digest.hexdigest()
