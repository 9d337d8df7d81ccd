"""SLAKE (Liu et al. 2021), the English questions. The Chinese ones are split differently."""

from collections.abc import Iterator
from pathlib import Path

from assistant.corpora.cells import code, is_closed, keyword, text
from assistant.corpora.files import image_files, require
from assistant.corpora.questions import QuestionRow, gather
from assistant.corpora.record import Question, Record, Split
from assistant.corpora.tables import read_table

NAME = "slake"
LANDMARKS = ("imgs/xmlab*",)
FILES: dict[Split, tuple[str, ...]] = {
    "train": ("train.json",),
    "validation": ("validate.json", "validation.json"),
    "test": ("test.json",),
}


def read(folder: Path) -> list[Record]:
    return gather(NAME, _questions(folder))


def _questions(folder: Path) -> Iterator[QuestionRow]:
    images = {file.parent.name: file for file in image_files(folder) if file.stem == "source"}
    for split, names in FILES.items():
        for row in read_table(require(folder, *names), required=["img_name", "q_lang", "answer"]):
            if keyword(row["q_lang"]) != "en":
                continue
            image, answer = text(row["img_name"]).partition("/")[0], text(row["answer"])
            yield QuestionRow(
                image_id=image,
                image=images.get(image),
                split=split,
                modality=text(row["modality"]),
                organ=text(row["location"]).lower(),
                view="frontal" if keyword(row["modality"]) == "x_ray" else "other",
                question=Question(
                    id=code(row["qid"]),
                    text=text(row["question"]),
                    answer=" ".join(answer.split()),
                    closed=is_closed(row["answer_type"], answer),
                    kind=text(row["content_type"]).lower(),
                ),
            )
