"""VQA-RAD (Lau et al. 2018), with its official test split."""

from pathlib import Path

from assistant.corpora.cells import Row, cell, code, is_closed, keyword
from assistant.corpora.files import images_by_stem, require, stem
from assistant.corpora.questions import QuestionRow, gather
from assistant.corpora.record import Question, Record, Split, split_by_hash
from assistant.corpora.tables import read_table

NAME = "vqa-rad"
LANDMARKS = ("VQA_RAD*.json", "VQA_RAD*.xlsx")
ORGANS = {"abd": "abdomen"}


def read(folder: Path) -> list[Record]:
    required = ["image_name|imageid", "phrase_type|qid_para", "question", "answer"]
    rows = read_table(require(folder, *LANDMARKS), required=required)
    images = images_by_stem(folder)
    return gather(NAME, (_question(row, number, images) for number, row in enumerate(rows)))


def _question(row: Row, number: int, images: dict[str, Path]) -> QuestionRow:
    # The publisher's workbook and JSON name their columns differently.
    image = stem(cell(row, "image_name", "imageid"))
    organ = cell(row, "image_organ", "imageorgan").lower()
    # Rewordings share a link, and must not straddle train and validation.
    link = cell(row, "qid_linked_id", "qid_linked") or str(number)
    is_test = keyword(cell(row, "phrase_type", "qid_para")).startswith("test")
    split: Split = "test" if is_test else split_by_hash(link, validation=0.1)
    return QuestionRow(
        image_id=image,
        image=images.get(image),
        split=split,
        organ=ORGANS.get(organ, organ),
        view="" if organ in ("chest", "") else "other",
        question=Question(
            id=code(cell(row, "qid", "qid_unique")) or str(number),
            text=cell(row, "question"),
            answer=cell(row, "answer"),
            closed=is_closed(cell(row, "answer_type", "a_type"), cell(row, "answer")),
            kind=cell(row, "question_type", "q_type").split(",")[0].strip().lower(),
        ),
    )
