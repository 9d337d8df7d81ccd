import csv
import gzip
import io
import json
import re
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from assistant.corpora.tables import read_table
from assistant.errors import InputError

CLEAN = 'image,the_report\na.png,"Clear, as before; café."\nb.png,Effusion\n'
ROWS = [
    {"image": "a.png", "the_report": "Clear, as before; café."},
    {"image": "b.png", "the_report": "Effusion"},
]
LINES = [json.dumps(row) for row in ROWS]
REQUIRED = ["image", "the_report"]
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def workbook(rows, cover=False):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if cover:
        book.create_sheet("About", 0).append(["Image", "Exported by the archive"])
    book.save(file)
    return file.getvalue()


SHEET = workbook([["Chest films"], [], ["Image", "The Report"], *(list(r.values()) for r in ROWS)])
SAME = {
    "bom.csv": "\ufeff" + CLEAN,
    "crlf.csv": CLEAN.replace("\n", "\r\n"),
    "cr.csv": CLEAN.replace("\n", "\r"),
    "semicolons.csv": 'sep=;\nimage;the_report\na.png;"Clear, as before; café."\nb.png;Effusion',
    "tabs.tsv": "image\tthe_report\na.png\tClear, as before; café.\nb.png\tEffusion\n",
    "header.csv": CLEAN.replace("image,the_report", " IMAGE , The Report"),
    "title.csv": "Exported 2024; chest, adults\n\n" + CLEAN,
    "gaps.csv": CLEAN.replace("\n", "\n,\n\n"),
    "joined.csv": CLEAN.replace("b.png", "image,the_report\nb.png"),
    "packed.CSV.GZ": gzip.compress(CLEAN.encode()),
    "list.json": "\ufeff" + json.dumps(ROWS, indent=1),
    "lines.jsonl": "\r\n\r\n".join(LINES),
    "cr.jsonl": "\r".join(LINES),
    "title.xlsx": SHEET,
    "cover.xlsx": workbook([REQUIRED, *(list(row.values()) for row in ROWS)], cover=True),
    "padded.csv": CLEAN.replace("as before", "as\xa0before").replace("Effusion", "Effusion\0"),
}
FAULTS = {
    "empty.csv": ("", "no rows"),
    "header.csv": ("image,the_report\n", "no rows"),
    "column.csv": ("image,text\na,b\n", "no column called the_report .it has: image, text"),
    "twice.csv": ("image,Image,the_report\na,b,c\n", "more than one column"),
    "comma.csv": ("image,the_report\na,b, c\n", "row 2: more cells"),
    "quote.csv": ('image,the_report\na,"b\nc,d\n', "not valid CSV"),
    "latin.csv": (CLEAN.encode("latin-1"), "not UTF-8"),
    "cut.csv.gz": (gzip.compress(CLEAN.encode())[:30], "ended before"),
    "cut.xlsx": (SHEET[:900], "not a readable xlsx"),
    "old.xls": (b"\xd0\xcf\x11\xe0", "save it as xlsx"),
    "cut.jsonl": (LINES[0] + '\n{"image":\n', "line 2: not valid JSON"),
    "numbers.json": ("[1]", "item 1 is not a JSON object"),
    "wrapped.json": (json.dumps({"data": ROWS}, indent=1), "one JSON object"),
    "deep.json": ("[" * 200_000, "not usable JSON"),
    "half_emoji.json": ('[{"image": "\\ud83d"}]', "not usable JSON"),
}


@pytest.mark.parametrize("name", SAME)
def test_a_file_as_people_save_it_reads_like_a_clean_one(write, name):
    assert read_table(write(name, SAME[name]), required=REQUIRED) == ROWS


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named(write, name):
    content, cause = FAULTS[name]
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read_table(write(name, content), required=REQUIRED)


def test_a_sheet_that_understates_its_size_loses_no_row(tmp_path):
    with (
        zipfile.ZipFile(io.BytesIO(SHEET)) as old,
        zipfile.ZipFile(tmp_path / "a.xlsx", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, re.sub(b'(<dimension ref=")[^"]*', rb"\1A1:B4", old.read(name)))
    assert read_table(tmp_path / "a.xlsx", required=REQUIRED) == ROWS


def test_a_percentage_reads_as_it_was_typed(tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(workbook([["share", "size"], [0.07, 0.07]])))
    book.active["A2"].number_format = "0%"
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx") == [{"share": "7%", "size": "0.07"}]


cells = st.text(',;\t|"\n aé1', min_size=1).map(lambda text: f"x{text}x")


@seeded
@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_whatever_is_written_is_read_back(tmp_path_factory, rows, delimiter):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([REQUIRED, *rows])
    assert [tuple(row.values()) for row in read_table(path, required=REQUIRED)] == rows


@seeded
@given(st.sampled_from(sorted(SAME)), st.integers(0, 5000), st.binary(max_size=4))
@example("packed.CSV.GZ", 10, b"\xff")
def test_a_damaged_file_gives_rows_or_an_input_error(tmp_path_factory, name, at, junk):
    content = SAME[name] if isinstance(SAME[name], bytes) else SAME[name].encode()
    at %= len(content)
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(content[:at] + junk + content[at + 1 :])
    with suppress(InputError):
        assert all(isinstance(row, dict) for row in read_table(path, required=REQUIRED))
