"""Benchmarks made from data sets."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from assistant import corpora
from assistant.corpora import Record, iu_xray, nih
from assistant.corpora.files import find
from assistant.corpora.record import split_by_hash
from assistant.errors import InputError
from eval.benchmarks.benchmark import Benchmark, Selection
from eval.items import Item, with_unique_ids
from eval.tasks.reports import section_text

TASKS = {
    "vqa-rad": "vqa",
    "slake": "vqa",
    "vqa-med-2019": "vqa",
    "iu-xray": "reports",
    "mimic-cxr": "reports",
    "nih-cxr14": "findings",
}
SPLIT_FILES = {module.NAME: module.SPLIT_FILE for module in (iu_xray, nih)}


def published(name: str, selection: Selection) -> Benchmark:
    folder = _folder(name, selection)
    benchmark = _from_records(name, TASKS[name], corpora.read(name, folder), selection)
    if (listing := SPLIT_FILES.get(name)) and not find(folder, listing):
        benchmark.notes.append(f"With no {listing}, the split is not the one that papers use.")
    if name == "vqa-med-2019":
        benchmark.notes.append("Its test split is the publisher's validation set.")
    return benchmark


def own(path: Path, selection: Selection) -> Benchmark:
    records = corpora.read_file(path)
    asks, describes = any(r.questions for r in records), any(r.report for r in records)
    if asks == describes:
        raise InputError(f"{path}: a benchmark holds either questions with answers or reports")
    return _from_records(path.name, "vqa" if asks else "reports", records, selection)


def image_disjoint(records: Sequence[Record]) -> list[Record]:
    """A fixed split in which all that is known of a patient, or else an image, lies on one side."""
    return [replace(r, split=split_by_hash(r.patient, validation=0.1, test=0.2)) for r in records]


def findings(selection: Selection) -> Benchmark:
    """Every hospital's labelled films in one run."""
    names = [name for name, task in TASKS.items() if task != "vqa"]
    labelled = [record for record in _all_of(names, "findings", selection) if record.labels]
    return _from_records("findings", "findings", labelled, selection)


def gate(selection: Selection) -> Benchmark:
    """Each image of a known view, alone."""
    items = [
        Item(
            id=f"{record.id}/{number}",
            patient=record.patient,
            images=(image.absolute(),),
            reference=view,
            tags={"data_set": record.source, "view": view},
        )
        for record in _all_of(corpora.READERS, "gate", selection)
        if record.split == selection.split
        for number, (image, view) in enumerate(zip(record.images, record.views, strict=False))
        if view
    ]
    notes = ["Images that the model was trained on count in no score."]
    return Benchmark(name="gate", task="gate", items=items, notes=notes)


def labeler(selection: Selection) -> Benchmark:
    records = real_reports("labeler", selection)
    tags = iu_xray.tagged_findings(_folder("labeler", selection))
    items = [
        Item(id=record.id, patient=record.patient, report=record.report, labels=tags[record.id])
        for record in records
        if record.id in tags
    ]
    return Benchmark(name="labeler", task="labeler", items=items)


def real_reports(benchmark: str, selection: Selection) -> list[Record]:
    records = corpora.read("iu-xray", _folder(benchmark, selection))
    return [record for record in records if record.split == selection.split and record.report]


def _folder(name: str, selection: Selection) -> Path:
    if selection.data is None:
        raise InputError(f"{name}: needs --data, the folder that holds its data")
    return selection.data


def _all_of(names: Collection[str], benchmark: str, selection: Selection) -> list[Record]:
    """The records of those of these data sets that the folder holds."""
    root = _folder(benchmark, selection)
    if not (present := [name for name in names if (root / name).is_dir()]):
        raise InputError(f"{root}: holds no folder called {' or '.join(names)}")
    return [
        replace(record, id=f"{name}/{record.id}", patient=f"{name}/{record.patient}")
        for name in present
        for record in corpora.read(name, root)
    ]


def _from_records(name: str, task: str, records: list[Record], selection: Selection) -> Benchmark:
    if selection.image_disjoint:
        records = image_disjoint(records)

    def items(split: str) -> list[Item]:
        chosen = (record for record in records if record.split == split)
        return [item for record in chosen for item in _items(record, task, selection)]

    scored, notes = items(selection.split), []
    usable = [item for item in scored if item.reference or task == "findings"]
    if len(usable) < len(scored):
        lack = f"{len(scored) - len(usable)} of {len(scored)} studies"
        notes.append(f"Left out: {lack}, which have no text for --section {selection.section}.")
    return Benchmark(
        name=name,
        task=task,
        items=with_unique_ids(usable, name),
        training=items("train"),
        validation=items("validation") if selection.split == "test" else [],
        notes=notes,
    )


def _items(record: Record, task: str, selection: Selection) -> Iterator[Item]:
    study = Item(
        id=record.id,
        patient=record.patient,
        images=tuple(image.absolute() for image in record.images),
        indication=record.indication if selection.indication else "",
    )
    if task == "vqa":
        for question in record.questions:
            yield study.model_copy(
                update={
                    "id": question.id,
                    "question": question.text,
                    "answer_type": "closed" if question.closed else "open",
                    "reference": question.answer,
                    "tags": _known(
                        question_type=question.kind, organ=record.organ, modality=record.modality
                    ),
                }
            )
    else:
        yield study.model_copy(
            update={
                "reference": _reference(record, selection.section) if task == "reports" else "",
                "full_reference": record.report,
                "labels": dict(record.labels),
                "tags": _known(hospital=record.source, view=record.projection),
            }
        )


def _reference(record: Record, section: str) -> str:
    if not record.impression and "impression" in record.findings.lower():
        return section_text(record.findings, section)  # a whole report in one column
    parts = {"findings": record.findings, "impression": record.impression}
    return parts.get(section, " ".join(parts.values()).strip())


def _known(**tags: str) -> dict[str, str]:
    return {name: value for name, value in tags.items() if value}
