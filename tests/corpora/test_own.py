import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.corpora import read_file
from assistant.corpora.files import collecting_left_out
from assistant.corpora.own import from_rows
from assistant.errors import InputError


def turns(*texts):
    return [{"from": ("human", "gpt")[at % 2], "value": text} for at, text in enumerate(texts)]


@pytest.fixture
def read(write):
    write("set/a.png"), write("set/films/b.png")

    def read(content, **options):
        if isinstance(content, str):
            return read_file(write("set/mine.csv", content), **options)
        return read_file(write("set/mine.json", json.dumps(content)), **options)

    return read


@pytest.mark.parametrize("key", ["conversations", "conversatons"])
def test_llava_conversations(read, tmp_path, key):
    (record,) = read(
        [{"image": "films\\b.png", key: turns("<image>\nHow\xa0many?", 2, "Ok?", "Yes")}]
    )
    assert record.images == (tmp_path / "set/films/b.png",)
    assert record.conversation == (("How many?", "2"), ("Ok?", "Yes"))


def test_questions_on_one_image_share_a_record(read):
    (record,) = read("image,question,answer\na.png,Edema?,Yes.\n./a.png,Where?,Left\n")
    assert [(each.answer, each.closed) for each in record.questions] == [
        ("Yes.", True),
        ("Left", False),
    ]


@pytest.mark.parametrize(
    "report",
    [
        "INDICATION: Cough. COMPARISON: None. FINDINGS: LUNGS: Clear. IMPRESSION: Normal.",
        "History: Cough.\r\nFindings:\r\nLUNGS:\r\n Clear.\r\nConclusion: Normal.",
        "Indication: Cough.\nIMPRESSION: Normal.\nFINDINGS: LUNGS: Clear.",
        "**History:** Cough.\n**Findings**: LUNGS: Clear.\n## Impression\nNormal.",
        "HISTORY\r\nCough.\r\n\r\nFINDINGS \r\nLUNGS: Clear.\r\n\r\nImpression\r\nNormal.",
    ],
)
def test_a_whole_report_is_cut_at_its_sections(read, report):
    (record,) = read([{"image": "a.png", "report": report}])
    assert record.indication == "Cough."
    assert record.report == "Findings: LUNGS: Clear.\nImpression: Normal."


def test_a_report_without_headings_and_a_recommendation_are_kept(read):
    plain, advised = read(
        "image,report\na.png,Clear.\na.png,Mass. Impression: Mass. Recommendation: CT."
    )
    assert plain.findings == "Clear."
    assert advised.report == "Findings: Mass.\nImpression: Mass. CT."


def test_labels_alone_are_enough(read):
    (record,) = read(
        "image,view,Label Edema,label_fracture,label_a,label_b\na.png,AP,1.0,no,-1,NaN"
    )
    assert record.labels == {"edema": True, "fracture": False}
    assert (record.views, record.projection) == (("frontal",), "AP")


def test_a_patient_stays_in_one_split(read):
    rows = [f"a.png,{patient}{end},Clear." for patient in range(200) for end in ("", ".0")]
    records = read("\n".join(["image,patient_id,report", *rows]), default_split=None)
    assert len({(record.patient, record.split) for record in records}) == 200
    assert 20 < sum(record.split == "validation" for record in records) < 60


def test_a_wrapped_sentence_is_not_cut_at_its_last_word(read):
    (record,) = read([{"image": "a.png", "report": "Findings: Clear, with no acute\nfindings"}])
    assert record.findings == "Clear, with no acute findings"


def test_ids_with_thousands_stay_apart(read):
    records = read("image;patient;report\na.png;1.000;x\na.png;1;x\na.png;1,0;x")
    assert [record.patient for record in records] == ["1.000", "1", "1"]


@pytest.mark.parametrize("gap", ["", "NA", "#N/A"])
def test_a_gap_among_the_patients_is_no_patient_and_is_reported(read, caplog, gap):
    records = read(f"image,patient,report\na.png,7,x\na.png,{gap},x\nfilms/b.png,{gap},x")
    assert len({record.patient for record in records}) == 3
    assert "2 items name no patient" in caplog.text


def test_keywords_may_be_typed_any_way(read):
    item = {"image": "a.png", "id": 3.0, "split": "Val.", "view": " pa", "question": "Edema?"}
    spoken = [{"from": "Human ", "value": "Edema?"}, {"from": "GPT", "value": "No"}]
    (record,) = read([item | {"answer": False, "answer_type": "Yes/No", "conversations": spoken}])
    assert (record.id, record.split, record.projection) == ("3", "validation", "PA")
    assert [(each.answer, each.closed) for each in record.questions] == [("no", True)]
    assert record.conversation == (("Edema?", "No"),)


def test_what_is_left_out_is_listed(read):
    items = [
        {"image": "a.png", "report": "Clear."},
        {"image": "a.png", "report": float("nan")},
        {"conversations": turns("Hello", "Hello")},
    ]
    with collecting_left_out() as left_out:
        assert len(read(items)) == 1
    assert [each.items for each in left_out] == [["item 2"], ["item 3"]]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"image": "gone.png"}, "missing, first .*gone.png"),
        ({"image": "x" * 5000}, "missing"),
        ({"image": " "}, "item 1: names no image"),
        ({"split": "later"}, "split is 'later'"),
        ({"label_edema": "maybe"}, "label_edema is 'maybe'"),
        ({"label_edema": -0.1}, "label_edema is '-0.1'"),
        ({"answer_type": "shut"}, "answer_type is 'shut'"),
        ({"report": ["Clear.", "Normal."]}, "report must be one text"),
        ({"conversations": "Hello"}, "must be a list"),
        ({"conversations": turns("Edema?")}, "end with gpt"),
        ({"conversations": turns("Edema?", None)}, "is empty"),
    ],
)
def test_a_bad_item_is_named(read, fields, cause):
    with pytest.raises(InputError, match=cause):
        read([{"image": "a.png", "report": "Clear."} | fields])


names = (
    "image images report question answer conversations split view label_a context task from value"
)
keys = st.sampled_from(names.split())
values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=5) | st.just("human"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.dictionaries(keys, values, max_size=4))
def test_any_item_gives_a_record_or_is_reported(tmp_path_factory, fields):
    row = {"image": "a.png"} | fields
    options = {"source": "s", "folder": tmp_path_factory.getbasetemp(), "default_split": None}
    with suppress(InputError), collecting_left_out() as left_out:
        records = from_rows([row], allow_missing=True, **options)
        assert len(records) + len(left_out) == 1
