"""Put a benchmark to a model, with its controls."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from assistant.errors import InputError
from assistant.imaging import fingerprint, load_image
from assistant.progress import is_first_process
from eval import journal, storage
from eval.benchmarks import Benchmark, Selection
from eval.controls import baselines, leaks
from eval.controls.baselines import Prints
from eval.controls.shuffle import with_other_images
from eval.items import Item, Output, Row, digest
from eval.models.interface import Ask, Model, Study, batched
from eval.storage import Run, Settings
from eval.tasks import TASKS
from eval.tasks.reports import section_text

ON_IMAGES = ("vqa", "reports", "findings")
IMAGES_A_BATCH = 512


def run(
    benchmark: Benchmark,
    selection: Selection,
    model: Model,
    out: Path,
    *,
    batch_size: int,
    controls: bool,
) -> Run | None:
    """The finished run; None in every process but the main one."""
    settings = _settings(benchmark, selection, model)
    storage.claim(out, settings)
    items, notes = benchmark.items, list(benchmark.notes)
    controls = controls and benchmark.task in ON_IMAGES
    audited = benchmark.task in (*ON_IMAGES, "gate")
    training = [*benchmark.training, *benchmark.validation] if controls else []
    prints = _fingerprints([*items, *training] if audited else [], out)

    variants = {"model": items}
    if controls and (shuffled := with_other_images(items, selection.seed)):
        variants["shuffled"] = shuffled
    elif controls:
        notes.append("No shuffled control: that takes two studies.")
    everything = [item for variant in variants.values() for item in variant]
    replies = _ask(model, everything, benchmark.task, out, batch_size)
    if not is_first_process():
        return None

    outputs = {
        name: [_output(item, replies, benchmark.task, selection.section) for item in variant]
        for name, variant in variants.items()
    }
    own = outputs.pop("model")
    if controls:
        outputs |= baselines.of_benchmark(benchmark, own, prints, notes)
    counts, tags = (
        leaks.audit(items, training, model.training_images, prints)
        if audited
        else ({}, [{} for _ in items])
    )
    rows = [
        Row(
            **{**dict(item), "tags": item.tags | tags[index]},
            **dict(own[index]),
            controls={name: each[index] for name, each in outputs.items()},
        )
        for index, item in enumerate(items)
    ]
    return Run(settings, rows, counts, notes)


def _settings(benchmark: Benchmark, selection: Selection, model: Model) -> Settings:
    items = sorted(benchmark.items, key=lambda item: item.id)
    images = {image: _file_digest(image) for image in {i for item in items for i in item.images}}
    pixels = (
        digest([[images[image] for image in item.images] for item in items]) if images else None
    )
    return Settings(
        benchmark=benchmark.name,
        task=benchmark.task,
        model=model.identity,
        items=len(items),
        data_digest=digest([pixels, [(item.content, item.labels) for item in items]]),
        image_digest=pixels,
        split=selection.split + (", image-disjoint" if selection.image_disjoint else ""),
        guarded=model.guarded,
        decoding=dict(model.decoding),
        seed=selection.seed,
        section=selection.section if benchmark.task == "reports" else None,
        indication=selection.indication if benchmark.task in ON_IMAGES else None,
    )


def _file_digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def _fingerprints(items: Sequence[Item], out: Path) -> Prints:
    def work(paths: Sequence[Path]) -> dict[Path, str]:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            prints = pool.map(lambda path: fingerprint(load_image(path).pixels).hex(), paths)
            return dict(zip(paths, prints, strict=True))

    paths = list(dict.fromkeys(image for item in items for image in item.images))
    batches = list(batched(paths, IMAGES_A_BATCH))
    found = journal.complete(out / storage.PROGRESS / "images", batches, work, "Reading images")
    return {path: bytes.fromhex(text) for path, text in found.items()}


def _asks(item: Item, task: str) -> list[Ask]:
    study = Study(item.images, item.indication, item.report)
    return [Ask(study, job, message) for job, message in TASKS[task].requests(item)]


def _ask(
    model: Model, items: Sequence[Item], task: str, out: Path, batch_size: int
) -> dict[Ask, dict[str, Any]]:
    """All that is asked of a study goes in one batch, so that its images are encoded once.

    Equal asks are put once: for reports and findings, shuffling only pairs outputs anew.
    """

    def work(asks: Sequence[Ask]) -> dict[Ask, dict[str, Any]]:
        outputs = model.respond(asks)
        return {ask: outputs[ask].model_dump(mode="json", exclude_unset=True) for ask in asks}

    by_study = defaultdict(list)
    for ask in dict.fromkeys(ask for item in items for ask in _asks(item, task)):
        by_study[ask.study].append(ask)
    groups = batched(list(by_study.values()), batch_size)
    batches = [[ask for asks in group for ask in asks] for group in groups]
    return journal.complete(out / storage.PROGRESS / "replies", batches, work, "Asking the model")


def _output(item: Item, replies: dict[Ask, dict[str, Any]], task: str, section: str) -> Output:
    fields = {name: value for ask in _asks(item, task) for name, value in replies[ask].items()}
    if "full_prediction" in fields:
        fields["prediction"] = section_text(fields["full_prediction"], section)
    return Output(**fields)
