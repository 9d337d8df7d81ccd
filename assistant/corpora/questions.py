"""Gather a question set's rows into one record for each image and split."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from assistant.corpora.files import report_left_out
from assistant.corpora.record import Question, Record, Split


@dataclass(frozen=True, kw_only=True)
class QuestionRow:
    image_id: str
    image: Path | None
    split: Split
    question: Question
    modality: str = ""
    organ: str = ""
    view: str = ""


def gather(source: str, rows: Iterable[QuestionRow]) -> list[Record]:
    records: dict[tuple[str, Split], Record] = {}
    missing, unanswered = [], []
    for row in rows:
        if row.image is None:
            missing.append(row.image_id)
        elif not (row.question.text and row.question.answer):
            unanswered.append(row.question.id)
        else:
            record = records.get((row.image_id, row.split)) or Record(
                id=row.image_id,
                source=source,
                split=row.split,
                patient=row.image_id,
                images=(row.image,),
                views=(row.view,),
                modality=row.modality,
                organ=row.organ,
            )
            questions = (*record.questions, row.question)
            records[row.image_id, row.split] = replace(record, questions=questions)
    report_left_out(source, "images that are listed but missing", missing)
    report_left_out(source, "questions with no text or no answer", unanswered)
    return list(records.values())
