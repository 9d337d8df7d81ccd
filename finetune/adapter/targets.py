"""What the encoder's adapter learns to tell of each image."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor

from assistant.chat.guard import words
from assistant.corpora import Record
from assistant.reports.labeler import mentions

MIN_IMAGES_A_TAG = 8


@dataclass(frozen=True)
class Targets:
    """Columns are the findings, then tags, which only serve to enrich the features."""

    findings: tuple[str, ...]
    values: Tensor
    """(images, columns)"""
    known: Tensor
    base_rates: Tensor
    """Of each image's own data set, so that telling the hospitals apart earns nothing."""

    @classmethod
    def of(cls, records: Sequence[Record]) -> Self:
        findings = tuple(dict.fromkeys(name for record in records for name in record.labels))
        stated = [
            {n for n, there in each.labels.items() if there} | _tags(each) for each in records
        ]
        counts = Counter(tag for each in stated for tag in each)
        tags = sorted(t for t, n in counts.items() if n >= MIN_IMAGES_A_TAG and t not in findings)
        columns = {name: number for number, name in enumerate((*findings, *tags))}
        values = torch.zeros(len(records), len(columns))
        for row, names in zip(values, stated, strict=True):
            row[[columns[name] for name in names if name in columns]] = 1
        known, base_rates = torch.ones_like(values), torch.zeros_like(values)
        known[:, : len(findings)] = torch.tensor(
            [[name in record.labels for name in findings] for record in records]
        )
        for source in {record.source for record in records}:
            rows = torch.tensor([record.source == source for record in records])
            base_rates[rows] = values[rows].sum(dim=0) / known[rows].sum(dim=0).clamp(min=1)
        # A data set that never uses a tag says nothing about it.
        return cls(findings, values, known * (base_rates > 0), base_rates)


def _tags(record: Record) -> set[str]:
    """The finer findings of the report, and the words of what the answers affirm."""
    stated = [each for each in mentions(record.report) if each.assertion != "absent"]
    tags = {f"report {each.finding}" for each in stated}
    tags |= {f"report {each.side} {each.finding}" for each in stated if each.side}
    for question in record.questions:
        answer = question.answer.lower()
        tags |= {f"word {word}" for word in words(question.text if answer == "yes" else answer)}
        if not question.closed:
            tags.add(f"answer {answer}")
    return tags
