"""ImageCLEF VQA-Med 2019 (Ben Abacha et al. 2019).

The publisher's validation set is our test split, as its test set is distributed apart. Our
validation split is carved from its training set.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from assistant.corpora.files import images_by_stem
from assistant.corpora.questions import QuestionRow, gather
from assistant.corpora.record import Question, Record, Split, split_by_hash
from assistant.corpora.tables import read_text
from assistant.errors import InputError

NAME = "vqa-med-2019"
LANDMARKS = ("ImageClef-2019-VQA-Med-*",)
THORAX = ("lung, mediastinum, pleura", "heart and great vessels", "vascular and lymphatic")
FILM_PLANES = {"pa": "frontal", "ap": "frontal", "frontal": "frontal", "lateral": "lateral"}
SECTIONAL_PLANES = ("axial", "sagittal", "coronal", "transverse", "longitudinal")


def read(folder: Path) -> list[Record]:
    files = sorted(folder.rglob("C[1-4]_*.txt"))
    if not files:
        raise InputError(f"{folder}: holds no QAPairsByCategory/C1_Modality_train.txt or the like")
    questions: dict[tuple[str, Split], list[Question]] = defaultdict(list)
    for file in files:
        _, kind, part = file.stem.lower().split("_")
        for image, text, answer in _lines(file):
            split = split_by_hash(image, validation=0.05) if part == "train" else "test"
            closed = answer in ("yes", "no") or (" or " in text and answer in text)
            questions[image, split].append(
                Question(id=f"{image}-{kind}", text=text, answer=answer, closed=closed, kind=kind)
            )
    return gather(NAME, _rows(questions, images_by_stem(folder)))


def _lines(file: Path) -> Iterator[list[str]]:
    if not (content := read_text(file)).strip():
        raise InputError(f"{file}: holds no rows")
    for number, line in enumerate(content.splitlines(), 1):
        if not line.strip():
            continue
        cells = [" ".join(cell.split()) for cell in line.split("|")]
        if len(cells) != 3:
            raise InputError(f"{file}, line {number}: expected id|question|answer")
        yield cells


def _rows(
    questions: dict[tuple[str, Split], list[Question]], images: dict[str, Path]
) -> Iterator[QuestionRow]:
    for (image, split), asked in questions.items():
        answers = {question.kind: question.answer for question in asked}
        for question in asked:
            yield QuestionRow(
                image_id=image,
                image=images.get(image),
                split=split,
                question=question,
                organ=answers.get("organ", ""),
                view=_view(answers),
            )


def _view(answers: dict[str, str]) -> str:
    """What the answers imply. A few are wrong: a chest film may be filed under its ribs."""
    organ, plane = answers.get("organ"), answers.get("plane")
    if plane in SECTIONAL_PLANES or organ not in (*THORAX, None):
        return "other"
    return FILM_PLANES.get(plane or "", "") if organ == THORAX[0] else ""
