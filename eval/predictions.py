"""Read a run, or a file of any model's predictions."""

import math
from pathlib import Path
from typing import Any

from assistant.corpora.cells import (
    TRUTH,
    cell,
    choice,
    code,
    image_names,
    is_closed,
    patient_id,
    text,
)
from assistant.corpora.tables import read_table
from assistant.errors import InputError
from eval.items import Row, digest, with_unique_ids
from eval.storage import Run, Settings, read_run

TAGS = ("question_type", "organ", "modality")


def load(path: Path) -> Run:
    return read_run(path) if path.is_dir() else _read_file(path)


def _read_file(path: Path) -> Run:
    table = read_table(path, required=["prediction", "reference"])
    is_vqa = any(text(cells.get("question")) or text(cells.get("answer_type")) for cells in table)
    rows = []
    for number, cells in enumerate(table, 1):
        try:
            rows.append(_row(cells, number, path.parent, is_vqa))
        except InputError as error:
            raise InputError(f"{path}, item {number}: {error}") from error
    scored = with_unique_ids([row for row in rows if row.reference], path)
    if not scored:
        raise InputError(f"{path}: every reference is empty")
    remarks = {
        "Left out for having no reference": len(rows) - len(scored),
        "Empty predictions, scored as wrong": sum(not row.prediction for row in scored),
        "With no answer_type, so closed only if the reference is yes or no": sum(
            is_vqa and not text(cells.get("answer_type")) for cells in table
        ),
    }
    notes = [f"{what}: {count} of {len(rows)}." for what, count in remarks.items() if count]
    if len({row.patient for row in scored}) == len(scored) and is_vqa:
        notes.append("No two questions share an image or patient, so intervals resample questions.")
    settings = Settings(
        benchmark=path.name,
        task="vqa" if is_vqa else "reports",
        model=f"{path.stem} {digest([row.prediction for row in scored])[:12]}",
        items=len(scored),
        data_digest=digest([row.content for row in sorted(scored, key=lambda row: row.id)]),
    )
    return Run(settings, scored, notes=notes)


def _row(cells: dict[str, Any], number: int, folder: Path, is_vqa: bool) -> Row:
    if "prediction" not in cells:
        raise InputError("has no prediction")
    if isinstance(cells.get("tags"), dict):
        cells = cells["tags"] | cells
    images, reference = image_names(cells), cell(cells, "reference")
    identity, declined = code(cell(cells, "id")) or str(number), code(cell(cells, "declined"))
    closed = is_closed(cell(cells, "answer_type"), reference)
    return Row(
        id=identity,
        patient=patient_id(cells) or "|".join(images) or identity,
        images=tuple((folder / name).absolute() for name in images),
        question=cell(cells, "question"),
        answer_type=("closed" if closed else "open") if is_vqa else None,
        reference=reference,
        tags={name: cell(cells, name) for name in TAGS if cell(cells, name)},
        prediction=cell(cells, "prediction"),
        confidence=_confidence(code(cell(cells, "confidence"))),
        declined=choice(declined, TRUTH, "declined") if declined else None,
    )


def _confidence(given: str) -> float | None:
    if not given:
        return None
    try:
        value = float(given.removesuffix("%").replace(",", ".")) / (100 if "%" in given else 1)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1:
        raise InputError(f"confidence is {given!r}, not a number from 0 to 1")
    return value
