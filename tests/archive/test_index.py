import sqlite3
from contextlib import closing

import numpy as np
import pytest

from assistant import InputError
from assistant.archive.index import FILE, CaseIndex
from assistant.archive.indexing import build_index, read_archive


@pytest.fixture
def out(tmp_path):
    return tmp_path / "index"


@pytest.fixture
def build(assistant, out):
    return lambda path: build_index(assistant, read_archive(path), out, archive=path)


@pytest.fixture
def archive(folder_of, png):
    images = {f"case{n}.png": png(n) for n in (10, 20, 30, 40)}
    return folder_of(images | {f"case{n}.txt": b"Report %d" % n for n in (10, 20, 30, 40)})


@pytest.fixture
def near(assistant, out, png):
    def query(number, count=9):
        embedding = assistant.chat([png(number)]).embedding
        return CaseIndex.open(out, assistant).nearest(embedding, count)

    return query


def test_the_nearest_come_first(build, archive, near):
    build(archive)
    first, second = near(28, 2)
    assert (first.id, first.report, second.id) == ("case30.png", "Report 30", "case20.png")
    assert first.image == archive.resolve() / "case30.png"
    assert first.similarity == pytest.approx(np.cos(0.02))
    assert (len(near(28)), near(28, 0)) == (4, [])


def test_a_folder_as_people_keep_it(build, folder_of, png, dicom, near, caplog):
    files = {
        "a/1.2.3": dicom(1),
        "a/1.2.3.txt": "\ufeffÜber\r\nzwei Zeilen\r\n".encode(),
        "a/1.2.3.4": dicom(2),
        "b.PNG": png(3),
        "b.TXT": b"Clear.",
        "broken.png": b"",
        "broken.txt": b"Clear.",
    }
    assert build(folder_of(files))["left_out"] == 1
    assert [case.report for case in near(1)] == ["Über\nzwei Zeilen", "Clear."]
    assert "1.2.3.4" in caplog.text
    assert "broken.png: the file is empty" in caplog.text


def test_a_table_and_a_folder_share_an_index(build, archive, folder_of, near):
    table = b"ID;Image;Report\nx7;case10.png;FINDINGS: Clear.\n"
    build(folder_of({"cases.csv": table}) / "cases.csv")
    build(archive)
    assert len(near(10)) == 5
    assert (near(10)[0].id, near(10)[0].report) == ("x7", "Clear.")


def test_a_known_data_set_is_read_with_its_reports(data):
    entries = read_archive(data / "iu-xray")
    assert len(entries) > 3000
    assert all(entry.report and entry.images for entry in entries)


def test_it_resumes(build, archive, assistant):
    assistant.stop_after = 3
    with pytest.raises(KeyboardInterrupt):
        build(archive)
    assistant.stop_after = None
    assert build(archive) == {"embedded": 1, "kept": 3, "removed": 0, "left_out": 0}
    assert assistant.opened == 4


def test_it_follows_the_archive(build, archive, folder_of, png, near):
    build(archive)
    folder_of({"case10.txt": b"Amended", "case20.png": png(90) + b"\0"})
    (archive / "case30.png").unlink()
    assert build(archive)["embedded"] == 1
    assert [case.report for case in near(1)] == ["Amended", "Report 40", "Report 20"]
    assert b"Report 30" not in (archive.parent / "index" / FILE).read_bytes()


def test_another_encoder_is_refused(build, archive, assistant, near):
    build(archive)
    assistant.embedding_key = "second"
    for attempt in (lambda: near(1), lambda: build(archive)):
        with pytest.raises(InputError, match="another encoder"):
            attempt()


def test_what_is_no_usable_index(build, archive, assistant, out):
    with pytest.raises(InputError, match="holds no index"):
        CaseIndex.open(out, assistant)
    build(archive)
    with pytest.raises(InputError, match="shape"):
        CaseIndex.open(out, assistant).nearest(np.ones(3), 1)
    with closing(sqlite3.connect(out / FILE)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(InputError, match="format 2"):
        CaseIndex.open(out, assistant)
    (out / FILE).write_bytes(b"not a database" * 99)
    with pytest.raises(InputError, match="file is not a database"):
        CaseIndex.open(out, assistant)


def test_an_archive_without_reports(folder_of, png):
    with pytest.raises(InputError, match="no image with a report"):
        read_archive(folder_of({"a.png": png()}))
