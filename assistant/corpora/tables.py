"""Rows from CSV, TSV, xlsx, JSON and JSON Lines files, as people save them."""

import csv
import fnmatch
import gzip
import io
import json
import re
import warnings
import zlib
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from assistant.corpora.cells import Row, keyword, text
from assistant.errors import InputError

Cells = list[list[str]]

DELIMITERS = ",;\t|"
MAX_TITLE_ROWS = 20


def read_table(path: Path, *, required: Sequence[str] = ()) -> list[Row]:
    """One dict a row. Column names come in snake case, and empty rows are skipped.

    In a sheet the header is the first row that names every required column, so titles may stand
    above it; cells are text. JSON values keep their type. A required name may give alternatives:
    `"image|images|scan_*"`.
    """
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix in (".json", ".jsonl", ".ndjson"):
        rows = _json_rows(path)
        if rows:
            _check_columns(path, {name for row in rows for name in row}, required)
    elif suffix in (".xlsx", ".xlsm"):
        rows = _under_header(path, _sheet_cells(path, required), required)
    elif suffix in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: this kind of workbook can't be read; save it as xlsx or CSV")
    else:
        rows = _under_header(path, _delimited_cells(path, required), required)
    if not rows:
        raise InputError(f"{path}: holds no rows")
    return rows


def read_text(path: Path) -> str:
    return decode_text(_read_bytes(path), path)


def decode_text(content: bytes, source: object) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{source}: not UTF-8 text (byte {error.start}); save it so") from error


def read_json(path: Path) -> Any:
    return _parse_json(read_text(path), path)


def _read_bytes(path: Path) -> bytes:
    try:
        content = path.read_bytes()
        return gzip.decompress(content) if path.suffix.lower() == ".gz" else content
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


def _parse_json(content: str, path: Path, lines_before: int = 0) -> Any:
    try:
        value = json.loads(content)
        if re.search(r"\\u[dD][89a-fA-F]", content):
            json.dumps(value, ensure_ascii=False).encode()  # half an emoji parses, but is no text
    except json.JSONDecodeError as error:
        line = lines_before + error.lineno
        raise InputError(f"{path}, line {line}: not valid JSON ({error.msg})") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not usable JSON ({error})") from error
    return value


def _json_rows(path: Path) -> list[Row]:
    content = read_text(path)
    if content.lstrip().startswith("["):
        items = _parse_json(content, path)
    elif re.match(r"\s*\{[ \t]*\r?\n", content):
        raise InputError(f"{path}: holds one JSON object; give a list of them, or one a line")
    else:
        lines = enumerate(io.StringIO(content, newline=None))
        items = [_parse_json(line.rstrip(), path, number) for number, line in lines if line.strip()]
    for number, item in enumerate(items, 1):
        if not isinstance(item, dict):
            raise InputError(f"{path}: item {number} is not a JSON object")
    return [{keyword(key): value for key, value in item.items()} for item in items]


def _sheet_cells(path: Path, required: Sequence[str]) -> Cells:
    """Of the first sheet with the required columns: a cover sheet may come before it."""
    import openpyxl

    def cells(sheet: Any) -> Cells:
        sheet.reset_dimensions()  # some programs state too few, which would drop rows
        return [[_as_shown(cell) for cell in row] for row in sheet.iter_rows()]

    file = io.BytesIO(_read_bytes(path))
    try:
        # Its warnings are about styles and validation rules, which we don't read.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            sheets = [cells(sheet) for sheet in book.worksheets]
        return min(sheets, key=lambda sheet: len(_missing(_header(sheet, required), required)))
    except Exception as error:  # a damaged workbook can fail anywhere in zip, XML or openpyxl
        raise InputError(f"{path}: not a readable xlsx workbook ({error})") from error


def _as_shown(cell: Any) -> str:
    """A spreadsheet stores a typed 5% as 0.05."""
    if isinstance(cell.value, int | float) and cell.number_format.endswith("%"):
        return f"{cell.value * 100:g}%"
    return text(cell.value)


def _delimited_cells(path: Path, required: Sequence[str]) -> Cells:
    content = read_text(path)
    top = content[: 2**16].splitlines()[:MAX_TITLE_ROWS]

    def fit(delimiter: str) -> tuple[int, int]:
        rows = [next(csv.reader([line], delimiter=delimiter), []) for line in top if line]
        header = _header(rows, required)
        return -len(_missing(header, required)), len(header)

    reader = csv.reader(
        io.StringIO(content, newline=None),
        delimiter=max(DELIMITERS, key=fit),
        skipinitialspace=True,
        strict=True,
    )
    try:
        return [[text(cell) for cell in row] for row in reader]
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: not valid CSV ({error})") from error


def _header(cells: Cells, required: Sequence[str]) -> list[str]:
    top = islice(filter(any, cells), MAX_TITLE_ROWS)
    return min(top, key=lambda row: len(_missing(row, required)), default=[])


def _under_header(path: Path, cells: Cells, required: Sequence[str]) -> list[Row]:
    if not (written := _header(cells, required)):
        return []
    header, start = [keyword(cell) for cell in written], cells.index(written) + 1
    _check_columns(path, header, required)
    if twice := sorted({name for name in header if name and header.count(name) > 1}):
        raise InputError(f"{path}: more than one column is called {twice[0]}")
    rows = []
    for number, row in enumerate(cells[start:], start + 1):
        if not any(row):
            continue
        if any(row[len(header) :]):
            raise InputError(f"{path}, row {number}: more cells than columns; is a comma unquoted?")
        if keyword(row[0]) == header[0] and list(map(keyword, row)) == header:
            continue  # joined files repeat their header
        padded = row + [""] * len(header)
        rows.append({name: cell for name, cell in zip(header, padded, strict=False) if name})
    return rows


def _missing(columns: Iterable[str], required: Sequence[str]) -> list[str]:
    present = {keyword(name) for name in columns}
    return [
        name
        for name in required
        if not any(fnmatch.filter(present, pattern) for pattern in name.split("|"))
    ]


def _check_columns(path: Path, columns: Iterable[str], required: Sequence[str]) -> None:
    if missing := _missing(columns, required):
        wanted = ", ".join(name.replace("|", " or ") for name in missing)
        found = ", ".join(filter(None, columns))[:200]
        raise InputError(f"{path}: no column called {wanted} (it has: {found})")
