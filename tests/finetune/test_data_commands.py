"""`data check` and `data instruct`, and the sources that they share with `finetune`."""

import io
import json

import numpy as np
import pytest
from PIL import Image
from tokenizers import Tokenizer, models, pre_tokenizers
from typer.testing import CliRunner

from assistant.corpora import Record, read_file
from assistant.errors import InputError
from finetune.data.commands import app
from finetune.data.statuses import findings_of
from finetune.instruct.answers import conversation_threads
from finetune.sources import load_records

REPORTS = ["Small left pleural effusion. No pneumothorax.", "The heart is normal. Lungs are clear."]
FEW = "stages.-1.examples={report: 9, finding: 40, request: 40, correction: 9, plain: 3}"


@pytest.fixture
def table(tmp_path):
    """Write a table beside the images 0.png to 5.png, which all differ."""
    for number in range(6):
        blobs = np.random.default_rng(number).integers(0, 256, (16, 16), dtype=np.uint8)
        Image.fromarray(blobs).resize((64, 64)).save(tmp_path / f"{number}.png")

    def table(rows, name="mine.jsonl"):
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))
        return str(tmp_path / name)

    return table


def row(number, **fields):
    return {"image": f"{number}.png", "report": REPORTS[number % 2], "split": "train"} | fields


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def check(tmp_path):
    decoder = tmp_path / "decoder"
    decoder.mkdir()
    (decoder / "config.json").write_text('{"max_position_embeddings": 500}')
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.enable_truncation(10)
    tokenizer.save(str(decoder / "tokenizer.json"))
    return lambda *arguments: run("check", f"decoder.name={decoder}", "--data", *arguments)


def test_check_counts_clean_data(table, check):
    asked = {"image": "3.png", "question": "Edema?", "answer": "No", "split": "train"}
    data = table([row(0, patient="a"), row(1, patient="a"), row(2, split="test"), asked])
    result = check(data, "--json")
    summary = json.loads(result.stdout)["sources"]["mine.jsonl"]
    counts = {"patients": 2, "images": 3, "reports": 2, "questions": 1, "conversations": 0}
    assert result.exit_code == 0 and summary["counts"]["train"] == counts
    assert summary["labels"]["pleural_effusion"]["positive"] == 1
    assert summary["answers"] == {"no": 1}
    assert check(data).stdout.endswith("Over-long samples: 0\nReady for training.\n")


def test_check_lists_every_bad_image_and_long_sample(table, check, tmp_path):
    (tmp_path / "1.png").write_text("not an image")
    long, short = row(2, id="long", report="opacity " * 400), row(3, report="opacity " * 200)
    result = check(table([row(0), row(1), long, short, row(7), row(8), row(4, report="")]))
    assert result.exit_code == 1
    assert "Missing or unreadable images: 3" in result.stdout
    assert all(f"{number}.png: " in result.stdout for number in (1, 7, 8))
    assert "Over-long samples: 1\n  mine.jsonl, report long" in result.stdout
    assert "Left out of mine.jsonl: 1 items" in result.stdout


def test_check_counts_with_a_sentencepiece_file_alone(table, check, tmp_path):
    import sentencepiece

    data, model = table([row(0, report="clear " * 600), row(1)]), io.BytesIO()
    (tmp_path / "decoder/tokenizer.json").unlink()
    assert json.loads(check(data, "--json").stdout)["over_long"] is None
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(REPORTS), model_writer=model, model_type="char", minloglevel=2
    )
    (tmp_path / "decoder/tokenizer.model").write_bytes(model.getvalue())
    assert len(json.loads(check(data, "--json").stdout)["over_long"]) == 1


def test_check_finds_leaks_by_pixels_and_by_patient(table, check, tmp_path):
    Image.open(tmp_path / "0.png").resize((100, 90)).save(tmp_path / "copy.jpg")
    train = table([row(0), row(1, patient=12), row(2)])
    test = table(
        [row(0, image="copy.jpg", split="test"), row(3, patient=12, split="test")], "t.jsonl"
    )
    leaks = json.loads(check(train, test, "--json").stdout)["leaks"]
    assert [(leak["by"], leak["other_source"], leak["items"]) for leak in leaks] == [
        ("pixels", "t.jsonl", [str(tmp_path / "0.png")]),
        ("patient", "t.jsonl", ["12"]),
    ]


@pytest.mark.parametrize("name", ["set.json", "set.jsonl"])
def test_instruct_writes_what_is_read_back_and_trained_on_unchanged(table, tmp_path, name):
    data, out = table([*map(row, range(5)), row(5, split="test")]), tmp_path / "out" / name
    written = json.loads(run("instruct", FEW, "--data", data, "--out", out, "--json").stdout)
    text = out.read_text(encoding="utf-8")
    items = json.loads(text) if name == "set.json" else list(map(json.loads, text.splitlines()))
    assert len(items) == written["conversations"]
    assert {"report", "finding", "request", "correction", "plain"} == written["by_task"].keys()
    assert any(len(item["conversations"]) > 2 for item in items)

    shown = [item for item in items if "image" in item]
    assert set() < {item["image"] for item in shown} <= {f"../{number}.png" for number in range(5)}
    for item, record in zip(shown, read_file(out), strict=True):
        (thread,) = conversation_threads(record)
        said = [turn["value"] for turn in item["conversations"]]
        assert [turn.reply for turn in thread] == said[1::2]
        opening = ["<image>", *record.context.split(), *thread[0].message.split()]
        assert said[0].split() == opening


def test_instruct_is_seeded_and_never_overwrites(table, tmp_path):
    data = table(map(row, range(5)))

    def written(name, seed):
        run("instruct", FEW, "--data", data, "--out", tmp_path / name, "--seed", seed)
        return (tmp_path / name).read_bytes()

    first = written("a.json", 1)
    assert first == written("b.json", 1) != written("c.json", 2)
    with pytest.raises(InputError, match="exists already"):
        written("a.json", 2)
    assert (tmp_path / "a.json").read_bytes() == first


def record(**fields):
    return Record(
        **{"id": "1", "source": "s", "split": "train", "patient": "1", "images": ("a",)} | fields
    )


@pytest.mark.parametrize("reply", ["Check the left base.", "Report it.", "Explained below", "No"])
def test_a_reply_that_only_looks_tagged_is_an_answer(reply):
    ((turn,),) = conversation_threads(record(conversation=(("Next?", reply),)))
    assert turn.reply == f"Answer {reply}"


def test_statuses_come_from_labels_or_else_the_report():
    doubted = {"findings": "Possible pneumonia."}
    pneumonia = findings_of(record(**doubted))["pneumonia"]
    assert (pneumonia.status, pneumonia.firm) == ("present", False)
    assert (
        findings_of(record(**doubted, labels={"pneumonia": False}))["pneumonia"].status == "absent"
    )
    assert findings_of(record(**doubted, views=("lateral",))) is None
    assert findings_of(record(**doubted, images=("a", "b"))) is None


@pytest.fixture
def load(tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    (tmp_path / "hub").mkdir()
    return lambda **columns: load_records(
        [f"hf:{tmp_path / 'hub'}"], wanted=(), columns=columns, scratch=tmp_path / "scratch"
    )


def test_a_hub_set_with_embedded_images_and_a_column_mapping(table, load, tmp_path):
    import datasets

    for split, numbers in {"train": [0, 0, 1], "validation": [2], "test": [3]}.items():
        columns = {
            "scan": [
                {"bytes": (tmp_path / f"{n}.png").read_bytes(), "path": None} for n in numbers
            ],
            "Question": ["Edema?"] * len(numbers),
            "answer": ["a distractor"] * len(numbers),
            "truth": [1] * len(numbers),
        }
        part = datasets.Dataset.from_dict(columns).cast_column("scan", datasets.Image())
        part = part.cast_column("truth", datasets.ClassLabel(names=["no", "yes"]))
        part.to_parquet(tmp_path / f"hub/{split}.parquet")

    records = load(image="scan", answer="truth")
    assert [(each.split, len(each.questions)) for each in records] == [
        ("train", 2),
        ("train", 1),
        ("validation", 1),
        ("test", 1),
    ]
    assert records[0].questions[0].answer == "yes"
    assert records[0].images[0].read_bytes() == (tmp_path / "0.png").read_bytes()
    with pytest.raises(InputError, match=r"columns\.image=THEIRS"):
        load()
    with pytest.raises(InputError, match="no column picture"):
        load(image="picture")


def test_a_hub_set_with_several_images_a_row_is_refused(table, load):
    table([row(0, image=["../0.png", "../1.png"])], "hub/all.jsonl")
    with pytest.raises(InputError, match="one image or path a row"):
        load()


def test_a_hub_table_keeps_its_own_split_column(table, load):
    table([row(0, image="../0.png"), row(1, image="../1.png", split="test")], "hub/all.jsonl")
    assert [(each.images[0].name, each.split) for each in load()] == [
        ("0.png", "train"),
        ("1.png", "test"),
    ]


@pytest.mark.parametrize(("name", "cause"), [("gone", "no such file"), (".", "no known data set")])
def test_a_source_that_is_no_data(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        load_records([str(tmp_path / name)], wanted=["slake"], columns={}, scratch=tmp_path)
