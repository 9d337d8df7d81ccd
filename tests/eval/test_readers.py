import openpyxl
import pytest

from assistant.corpora.tables import read_table
from assistant.errors import InputError
from eval.readers import ERRORS

REFERENCE = "Small left effusion. Mild cardiomegaly. Right pneumothorax."
PREDICTIONS = {
    "-a": REFERENCE,
    "b": "Small left effusion. Mild cardiomegaly.",
    "c": "Small left effusion.",
    "d": "=HYPERLINK(1)",
}


@pytest.fixture
def run(write):
    rows = [
        {"id": name, "prediction": text, "reference": REFERENCE}
        for name, text in PREDICTIONS.items()
    ]
    return write("run.jsonl", rows)


def rating(name, omissions, **cells):
    return {"id": name, **dict.fromkeys(ERRORS, ""), "omission": omissions, **cells}


@pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx"])
def test_a_filled_sheet_comes_back(radassist, run, write, tmp_path, name):
    radassist("reader-sheet", run, "--out", tmp_path / name)
    rows = sorted(read_table(tmp_path / name, required=["id"]), key=lambda row: row["id"][-1])
    filled = write("first.csv", [row | {"omission": count} for count, row in enumerate(rows)])
    second = write("second.csv", [rating("-a", 1), rating("b", 3), rating("c", 2), rating("d", "")])
    study = radassist("reader-study", run, filled, second, "--json")
    assert (study["reports"], study["readers"], study["unrated_rows"]) == (
        4,
        ["first", "second"],
        1,
    )
    # The readers' means are 0.5, 2, 2 and 3: five of six pairs agree with a metric, one is tied.
    assert study["errors_per_report"]["omission"]["value"] == 7.5 / 4
    assert study["reports_by_errors"]["3"]["value"] == 1.5 / 4
    for metric in ("rouge_l", "entity_f1", "labeler_micro_f1_14"):
        assert study["kendall_tau"][metric]["value"] == pytest.approx(5 / (6 * 5) ** 0.5)
    assert study["reader_agreement"]["first and second"]["value"] == pytest.approx(1 / 3)
    assert "entity_f1" in radassist("reader-study", run, filled)


def test_an_id_that_became_a_decimal_is_found(radassist, write):
    run = write("run.jsonl", [{"id": 7, "prediction": REFERENCE, "reference": REFERENCE}])
    study = radassist("reader-study", run, write("sheet.csv", [rating("7.0", "2.0")]), "--json")
    assert study["errors_per_report"]["omission"]["value"] == 2


def test_a_sheet_holds_no_formula_and_is_never_overwritten(radassist, run, tmp_path):
    for name in ("sheet.csv", "sheet.xlsx"):
        radassist("reader-sheet", run, "--out", tmp_path / name)
    assert ",'=HYPERLINK" in (tmp_path / "sheet.csv").read_text(encoding="utf-8-sig")
    sheet = openpyxl.load_workbook(tmp_path / "sheet.xlsx").active
    assert "f" not in {cell.data_type for row in sheet for cell in row}
    with pytest.raises(InputError, match="exists"):
        radassist("reader-sheet", run, "--out", tmp_path / "sheet.csv")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([rating("z", 1)], "no report with this id"),
        ([rating("b", "two")], "'two' is not a count"),
        ([rating("b", -1)], "'-1' is not a count"),
        ([rating("b", 1)] * 2, "rated twice"),
        ([rating("b", "")], "no report is rated"),
        ([rating("b", 1, prediction="Other text.")], "another prediction"),
    ],
)
def test_bad_sheets(radassist, run, write, rows, cause):
    with pytest.raises(InputError, match=f"sheet.csv.*{cause}"):
        radassist("reader-study", run, write("sheet.csv", rows))
