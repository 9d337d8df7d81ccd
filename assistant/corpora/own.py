"""A user's own file: LLaVA-style conversations, or a table of reports or of questions."""

import hashlib
import logging
import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from assistant.corpora.cells import (
    TRUTH,
    Row,
    cell,
    choice,
    code,
    image_names,
    is_closed,
    keyword,
    patient_id,
    text,
)
from assistant.corpora.files import report_left_out
from assistant.corpora.headings import split_report
from assistant.corpora.record import SPLITS, Question, Record, Split, split_by_hash
from assistant.corpora.tables import read_table
from assistant.errors import InputError

CONVERSATION = ("conversations", "conversatons")  # LLaVA-Med's files hold this misspelling
REPORT = ("report", "findings", "impression", "caption")
VIEWS = {
    **dict.fromkeys(("frontal", "pa", "ap"), "frontal"),
    **dict.fromkeys(("lateral", "lat", "ll"), "lateral"),
    "other": "other",
}
LABEL_PREFIX = "label_"
UNLABELLED = ("", "-1")  # CheXpert writes -1 for uncertain
IMAGE_TOKEN = "<image>"

log = logging.getLogger(__name__)


def read_file(
    path: str | os.PathLike[str],
    *,
    default_split: Split | None = "test",
    allow_missing: bool = False,
) -> list[Record]:
    """Read JSON, JSON Lines, CSV or xlsx. Image paths are relative to the file.

    Rows that name no split get `default_split`; with None, a tenth of the patients validate.
    """
    file = Path(path)
    content = "|".join((*CONVERSATION, *REPORT, "question", f"{LABEL_PREFIX}*"))
    rows = read_table(file, required=["image|images", content])
    return from_rows(
        rows,
        source=file.name,
        folder=file.parent,
        default_split=default_split,
        allow_missing=allow_missing,
    )


def from_rows(
    rows: Iterable[Row],
    *,
    source: str,
    folder: Path,
    default_split: Split | None,
    allow_missing: bool = False,
) -> list[Record]:
    records: dict[object, Record] = {}
    empty, imageless, missing, anonymous, number = [], [], [], [], 0
    for number, row in enumerate(rows, 1):
        if not image_names(row) and any(row.get(key) for key in CONVERSATION):
            imageless.append(f"item {number}")  # LLaVA's format allows them
            continue
        try:
            record = _record(row, number, source, folder, default_split)
        except InputError as error:
            raise InputError(f"{source}, item {number}: {error}") from error
        if not patient_id(row):
            anonymous.append(number)
        missing += [image for image in record.images if not os.path.isfile(image)]  # noqa: PTH113 (never raises)
        if not (record.report or record.questions or record.conversation or record.labels):
            empty.append(f"item {number}")
        elif record.questions and not (record.report or record.conversation):
            # Questions on one image share a record, so that it is encoded and packed once.
            key = (record.images, record.split)
            if earlier := records.get(key):
                questions = earlier.questions + record.questions
                labels = {**earlier.labels, **record.labels}
                record = replace(earlier, questions=questions, labels=labels)
            records[key] = record
        else:
            records[number] = record
    if missing and not allow_missing:
        raise InputError(
            f"{source}: {len(missing)} images of its {number} items are missing, first {missing[0]}"
            " (paths are relative to the file; `radassist data check` lists them all)"
        )
    report_left_out(source, "items with no report, answer, conversation or label", empty)
    report_left_out(source, "conversations with no image", imageless)
    if 0 < len(anonymous) < number - len(imageless):  # as under a spreadsheet's merged cells
        warning = "%s: %d items name no patient, so each image counts as one (first: item %d)"
        log.warning(warning, source, len(anonymous), anonymous[0])
    return list(records.values())


def _record(row: Row, number: int, source: str, folder: Path, default: Split | None) -> Record:
    field = partial(cell, row)
    if not (names := image_names(row)):
        raise InputError("names no image")
    images = tuple(folder / name for name in names)
    patient = patient_id(row) or _anonymous(names[0])
    split = choice(field("split"), SPLITS, "split") if code(field("split")) else default
    answer, identity = field("answer", "reference"), code(field("id", "qid")) or str(number)
    question = Question(
        id=identity,
        text=field("question"),
        answer=answer,
        closed=is_closed(field("answer_type"), answer),
        kind=field("question_type"),
    )
    view = keyword(field("view"))
    indication, findings, impression = _report_fields(field("report"))
    turns: object = next((row[key] for key in CONVERSATION if row.get(key)), [])
    # Other files use this name for other things; ours have a task beside it.
    context = row.get("context") if turns and "task" in row else None
    context = context if isinstance(context, str) else None
    return Record(
        id=identity,
        source=source,
        split=split or split_by_hash(patient, validation=0.1),
        patient=patient,
        images=images,
        views=(VIEWS.get(view, ""),) + ("",) * (len(images) - 1),
        projection=view.upper() if view in ("ap", "pa") else "",
        modality=field("modality"),
        organ=field("organ"),
        indication=field("indication") or indication,
        findings=field("findings") or findings or field("caption"),
        impression=field("impression") or impression,
        labels=_labels(row),
        questions=(question,) if question.text and answer else (),
        conversation=_conversation(turns, context or ""),
        context=context,
    )


def _report_fields(report: str) -> tuple[str, str, str]:
    """The indication, findings and impression of a whole report."""
    parts = split_report(report)
    if not (parts["findings"] or parts["impression"]):
        return "", report, ""
    impression = f"{parts['impression']} {parts['recommendation']}".strip()
    return parts["indication"], parts["findings"] or parts[""], impression


def _anonymous(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:12]


def _labels(row: Row) -> dict[str, bool]:
    return {
        column.removeprefix(LABEL_PREFIX): choice(code(value), TRUTH, column)
        for column, value in row.items()
        if column.startswith(LABEL_PREFIX) and code(value) not in UNLABELLED
    }


def _conversation(turns: object, context: str) -> tuple[tuple[str, str], ...]:
    if not isinstance(turns, list) or not all(
        isinstance(turn, dict) and {"from", "value"} <= turn.keys() for turn in turns
    ):
        raise InputError("conversations must be a list of objects with 'from' and 'value'")
    speakers = [keyword(turn["from"]) in ("human", "user") for turn in turns]
    if speakers != [True, False] * (len(turns) // 2):
        raise InputError("turns must go human, gpt, human, gpt and end with gpt")
    texts = [text(turn["value"]).replace(IMAGE_TOKEN, "").strip() for turn in turns]
    texts[:1] = [first.removeprefix(context.strip()).strip() for first in texts[:1]]
    if not all(texts[1:]):  # the first may be the image alone
        raise InputError("a turn of the conversation is empty")
    return tuple(zip(texts[::2], texts[1::2], strict=True))
