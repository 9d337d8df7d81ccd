import csv
import errno
import io
import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.errors import InputError
from eval import predictions

ANSWERS = [
    {"question": "Mass?", "answer_type": "CLOSED", "reference": "no", "prediction": "nodule"},
    {"question": "Fluid?", "answer_type": "closed ", "reference": "Yes", "prediction": "yes."},
    {"question": "Where?", "answer_type": "OPEN", "reference": "left lung", "prediction": "lung"},
    {"question": "How many?", "answer_type": "open", "reference": 2, "prediction": "two"},
]
REPORTS = [{"reference": "No effusion.", "prediction": "No effusion."}]


@pytest.mark.parametrize("name", ["answers.jsonl", "answers.csv"])
def test_answers_by_hand(radassist, write, name):
    result = radassist("score", write(name, ANSWERS), "--json")
    expected = {"closed_accuracy": 0.5, "open_accuracy": 0.5, "open_recall": 0.75}
    for metric, value in (expected | {"llava_med_closed_accuracy": 1}).items():
        assert (
            0
            <= result[metric]["low"]
            <= result[metric]["value"]
            == value
            <= result[metric]["high"]
            <= 1
        )


def test_a_spreadsheets_file_reads_like_a_clean_one(radassist, write, tmp_path):
    lines = ["My model", "", "Question;Answer Type;REFERENCE;Prediction", ";;;"]
    lines += [";".join(map(str, row.values())) for row in ANSWERS]
    saved = tmp_path / "saved.csv"
    saved.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    clean = radassist("score", write("clean.csv", ANSWERS), "--json")
    assert radassist("score", saved, "--json")["open_recall"] == clean["open_recall"]


def test_an_image_or_patient_is_one_however_it_is_spelt(write):
    spellings = [{"image": "a\\1.png"}, {"image": "./a/1.png"}, {"subject_id": 7}, {"patient": 7.0}]
    rows = predictions.load(write("a.jsonl", [ANSWERS[0] | each for each in spellings])).rows
    assert [row.patient for row in rows] == ["a/1.png", "a/1.png", "7", "7"]


def test_an_empty_prediction_is_wrong_and_an_empty_reference_is_counted_out(radassist, write):
    rows = [ANSWERS[1], ANSWERS[1] | {"prediction": None}, ANSWERS[1] | {"reference": ""}]
    result = radassist("score", write("gaps.jsonl", rows), "--json")
    assert (result["closed_accuracy"]["value"], result["closed_accuracy"]["n"]) == (0.5, 2)
    assert result["open_accuracy"]["value"] is None
    assert "Left out for having no reference: 1 of 3." in result["notes"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([{"reference": "no"}], "no column called prediction"),
        ([*REPORTS, {"reference": "no"}], "item 2: has no prediction"),
        ([ANSWERS[0] | {"answer_type": "shut"}], "item 1: answer_type is 'shut'"),
        ([ANSWERS[0] | {"confidence": 80}], "not a number from 0 to 1"),
        ([ANSWERS[0] | {"reference": ["a", "b"]}], "must be one text"),
        ([REPORTS[0] | {"id": 0}] * 2, "the id '0' occurs 2 times"),
    ],
)
def test_bad_files(radassist, write, rows, cause):
    with pytest.raises(InputError, match=f"bad.jsonl.*{cause}"):
        radassist("score", write("bad.jsonl", rows))


columns = "id image patient question answer_type reference prediction confidence declined tags"
values = st.none() | st.booleans() | st.floats() | st.text("1.,%-no", max_size=4)


@settings(derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(columns.split()), values | st.lists(values), max_size=3))
def test_any_item_gives_a_row_or_an_input_error(tmp_path_factory, fields):
    file = tmp_path_factory.getbasetemp() / "any.json"
    file.write_text(json.dumps([ANSWERS[0] | fields]))
    with suppress(InputError):
        (row,) = predictions.load(file).rows
        assert row.id and row.patient and row.reference and 0 <= (row.confidence or 0) <= 1


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("scores.json", lambda text: "[]", "scores.json"),
        ("run.json", lambda text: "", "run.json"),
        ("run.json", lambda text: text.replace('"vqa"', '"newer"'), "no task 'newer'"),
        ("predictions.jsonl", lambda text: text[:-9], "predictions.jsonl, line 4"),
        ("predictions.jsonl", lambda text: "", "0 of its 4"),
    ],
)
def test_a_damaged_run_is_named(radassist, write, no_plots, tmp_path, name, damage, cause):
    radassist("score", write("a.jsonl", ANSWERS), "--out", tmp_path / "run")
    file = tmp_path / "run" / name
    file.write_text(damage(file.read_text()))
    with pytest.raises(InputError, match=cause):
        radassist("score", tmp_path / "run")


def test_a_full_disk_leaves_the_earlier_scores(radassist, write, no_plots, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    command = ("score", write("a.jsonl", ANSWERS), "--out", tmp_path / "run")
    radassist(*command)
    before = {file: file.read_bytes() for file in (tmp_path / "run").iterdir()}
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space left"):
        radassist(*command)
    assert {file: file.read_bytes() for file in (tmp_path / "run").iterdir()} == before


def test_out_never_overwrites_the_file_being_scored(radassist, write, tmp_path):
    with pytest.raises(InputError, match="would be overwritten"):
        radassist("score", write("predictions.jsonl", ANSWERS), "--out", tmp_path)


def test_without_java_meteor_is_missed_but_not_silently(radassist, write, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    file = write("reports.jsonl", REPORTS)
    result = radassist("score", file, "--json")
    assert result["rouge_l"]["value"] == 1
    assert "meteor" not in result
    assert result["notes"][-1].startswith("No METEOR")
    with pytest.raises(InputError, match="Java"):
        radassist("score", file, "--meteor")


def test_the_page_is_self_contained_and_text_stays_text(radassist, write, film, tmp_path):
    film(tmp_path / "a.png", 0)
    hostile = {"prediction": "<script>alert(1)</script>", "organ": "<b>[/x]", "confidence": 0.5}
    rows = [
        row | hostile | {"image": name}
        for row, name in zip(ANSWERS, ["a.png", "gone.png"], strict=False)
    ]
    radassist("score", write("answers.jsonl", rows), "--out", tmp_path / "run")
    page = (tmp_path / "run/index.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "<b>" not in page
    sources = re.findall(r'(?:src|href)="([^;]*)', page)
    assert sources == ["data:image/svg+xml"] * 2 + ["data:image/jpeg"]


def test_table_pairs_items_whatever_their_order(radassist, write):
    rows = [ANSWERS[1] | {"id": number} for number in range(40)]
    worse = [row | {"prediction": "no"} if row["id"] < 20 else row for row in rows]
    files = write("a.jsonl", rows), write("b.csv", worse[::-1])
    lead = radassist("table", *files, "--json")["b.csv"]["closed_accuracy"]["lead"]
    assert lead["low"] < lead["value"] == -0.5 < lead["high"] < 0
    assert lead["p"] < 0.01


def test_table_formats_keep_names_as_text(radassist, write):
    files = write("=a_1.jsonl", ANSWERS), write("50%&b.jsonl", ANSWERS)
    assert "| closed_accuracy | 0.500 (" in radassist("table", *files)
    assert r"metric & =a\_1.jsonl & 50\%\&b.jsonl &" in radassist(
        "table", *files, "--format", "latex"
    )
    first, *_ = csv.DictReader(io.StringIO(radassist("table", *files, "--format", "csv")))
    assert (first["run"], float(first["value"])) == ("'=a_1.jsonl", 0.5)


@pytest.mark.parametrize(
    "other", [ANSWERS[:3], [*ANSWERS[:3], ANSWERS[3] | {"reference": 3}], REPORTS * 4]
)
def test_table_refuses_different_items(radassist, write, other):
    with pytest.raises(InputError, match="on different items"):
        radassist("table", write("a.jsonl", ANSWERS), write("b.jsonl", other))
