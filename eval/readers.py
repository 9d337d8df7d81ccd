"""Reader studies: a blank sheet for a run, and what the filled sheets say of model and metrics."""

import re
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import TypedDict

import numpy as np

from assistant.corpora.cells import code, text
from assistant.corpora.tables import read_table
from assistant.errors import InputError
from assistant.files import write_atomically
from eval.bootstrap import Floats, Interval, Resamples
from eval.display.formats import FORMULA_STARTS, as_csv, as_xlsx
from eval.items import Row, digest
from eval.metrics.overlap import tokenize
from eval.metrics.ranking import kendall_tau
from eval.storage import Run
from eval.tasks.reports import against_reference

ERRORS = ("false_finding", "omission", "wrong_location", "wrong_severity")
HISTOGRAM_BINS = 6
RANKED = re.compile(r"bleu_\d|rouge_l|cider|meteor|bertscore|.*(?<!macro)_f1(?:_14|_5)?")

Ratings = dict[str, dict[str, list[int]]]
"""For each report's id, each reader's count of each error."""


class ReaderStudy(TypedDict):
    reports: int
    readers: list[str]
    unrated_rows: int
    errors_per_report: dict[str, Interval]
    reports_by_errors: dict[str, Interval]
    kendall_tau: dict[str, Interval]
    reader_agreement: dict[str, Interval]


def write_sheet(run: Run, path: Path, *, limit: int | None, seed: int) -> int:
    """Reports come in a seeded random order, with no model name and no score beside them."""
    _require_reports(run)
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{path}: a sheet's name ends in .csv or .xlsx")
    if path.exists():
        raise InputError(f"{path}: exists, and may hold a reader's work; choose another name")
    rows = sorted(run.rows, key=lambda row: digest([seed, row.id]))[:limit]
    cells = [["id", "images", "reference", "prediction", "reader", *ERRORS]] + [
        [row.id, "; ".join(map(str, row.images)), row.reference, row.prediction]
        + [""] * (1 + len(ERRORS))
        for row in rows
    ]
    # Excel reads a CSV file as UTF-8 only after a byte order mark.
    is_csv = path.suffix.lower() == ".csv"
    write_atomically(path, as_csv(cells).encode("utf-8-sig") if is_csv else as_xlsx(cells))
    return len(rows)


def analyse(run: Run, sheets: Sequence[Path]) -> ReaderStudy:
    _require_reports(run)
    ratings, unrated = _read(sheets, {row.id: row for row in run.rows})
    chosen = [index for index, row in enumerate(run.rows) if row.id in ratings]
    rated = [ratings[run.rows[index].id] for index in chosen]
    resamples = Resamples.of([run.rows[index].patient for index in chosen])
    errors = np.array([np.mean(list(by_reader.values()), axis=0) for by_reader in rated])
    total = errors.sum(axis=1)
    readers = sorted({reader for by_reader in rated for reader in by_reader})

    def tau(first: Floats, second: Floats, among: Resamples) -> Interval:
        return among.estimate(kendall_tau(first, second, among)).interval()

    agreement = {}
    for pair in combinations(readers, 2):
        both = [index for index, by_reader in enumerate(rated) if set(pair) <= by_reader.keys()]
        if both:
            one, other = (np.array([sum(rated[i][name]) for i in both], float) for name in pair)
            agreement[" and ".join(pair)] = tau(one, other, resamples.where(both))
    alone = against_reference(run.rows, Resamples.singly(chosen, len(run.rows)))
    return ReaderStudy(
        reports=len(chosen),
        readers=readers,
        unrated_rows=unrated,
        errors_per_report={
            name: resamples.mean(counts).interval()
            for name, counts in zip((*ERRORS, "total"), (*errors.T, total), strict=True)
        },
        reports_by_errors=_histogram(rated, resamples),
        # An F1 is undefined where neither report states a finding: that is full agreement.
        kendall_tau={
            name: tau(np.nan_to_num(estimate.draws, nan=1).round(9), -total.round(9), resamples)
            for name, estimate in alone.items()
            if RANKED.fullmatch(name)
        },
        reader_agreement=agreement,
    )


def _require_reports(run: Run) -> None:
    if run.settings.task != "reports":
        raise InputError(f"{run.settings.benchmark}: readers rate reports, and this run has none")


def _histogram(rated: Sequence[dict[str, list[int]]], resamples: Resamples) -> dict[str, Interval]:
    """A report's readers share its one vote."""
    last = HISTOGRAM_BINS - 1
    totals = [np.minimum(np.sum(list(by_reader.values()), axis=1), last) for by_reader in rated]
    return {
        f"{count}{'+' * (count == last)}": resamples.share(
            [float(np.mean(each == count)) for each in totals]
        ).interval()
        for count in range(HISTOGRAM_BINS)
    }


def _read(sheets: Sequence[Path], rows: dict[str, Row]) -> tuple[Ratings, int]:
    ratings: Ratings = {}
    unrated = 0
    for sheet in sheets:
        for cells in read_table(sheet, required=["id", *ERRORS]):
            name, counts = _unescaped(cells.get("id")), [text(cells.get(e)) for e in ERRORS]
            if not any(counts):
                unrated += 1
                continue
            name = name if name in rows else code(name)
            where = f"{sheet}, report {name!r}"
            if name not in rows:
                raise InputError(f"{where}: the run has no report with this id")
            shown = _unescaped(cells.get("prediction"))
            if shown and tokenize(shown) != tokenize(rows[name].prediction):
                raise InputError(f"{where}: the sheet shows another prediction than the run's")
            reader = text(cells.get("reader")) or sheet.stem
            if reader in ratings.setdefault(name, {}):
                raise InputError(f"{where}: rated twice by {reader}; name each reader")
            ratings[name][reader] = [_count(count, where) for count in counts]
    if not ratings:
        raise InputError(f"{sheets[0]}: no report is rated; write 0 for one with no error")
    return ratings, unrated


def _unescaped(cell: object) -> str:
    value = text(cell)
    return value[1:] if value.startswith("'") and value[1:].startswith(FORMULA_STARTS) else value


def _count(cell: str, where: str) -> int:
    whole = re.fullmatch(r"(\d*)(?:[.,]0{1,2})?", cell)
    if whole is None:
        raise InputError(f"{where}: {cell!r} is not a count of errors")
    return int(whole[1] or 0)
