"""Open-I as people unpack it by hand: reports and images, and no table of views."""

import numpy as np
import pytest
from PIL import Image

from assistant import corpora
from assistant.corpora import views
from assistant.imaging import load_image

REPORT = '<a><AbstractText Label="FINDINGS">Clear.</AbstractText></a>'


@pytest.fixture
def open_i(write, tmp_path, chest_film):
    film = (load_image(chest_film).pixels[::8, ::8] * 255).astype(np.uint8)
    # Half a chest has, like a lateral film, one lung field and the spine at its edge.
    Image.fromarray(film[:, :120]).save(write("NLMCXR_png/CXR7_IM-1-1001.png"))
    Image.fromarray(film).save(write("NLMCXR_png/CXR7_IM-1-2001.png"))
    write("NLMCXR_reports/ecgen-radiology/7.xml", REPORT)
    write("NLMCXR_reports/ecgen-radiology/._7.xml", b"\0\5\26\7")
    return tmp_path


def test_views_are_estimated_once(open_i, monkeypatch):
    (record,) = corpora.read(corpora.recognize(open_i), open_i)
    assert record.views == ("frontal", "lateral")
    assert record.images[0].name == "CXR7_IM-1-2001.png"
    monkeypatch.delattr(views, "load_image")
    assert corpora.read("iu-xray", open_i) == [record]


def test_a_listed_view_outranks_the_estimate(open_i, write):
    corpora.read("iu-xray", open_i)
    write("indiana_projections.csv", "filename,projection\n7_IM-1-1001.dcm.png,Frontal")
    assert corpora.read("iu-xray", open_i)[0].views == ("frontal", "frontal")


def test_a_folder_that_can_not_be_written_is_still_read(open_i, monkeypatch, caplog):
    def refuse(*_):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr("os.fsync", refuse)
    assert corpora.read("iu-xray", open_i)[0].views == ("frontal", "lateral")
    assert "estimated again next time" in caplog.text


def test_views_are_right_on_real_films(data):
    records = [each for each in corpora.read("iu-xray", data) if each.split == "validation"][:100]
    right = [
        views.is_frontal(load_image(image).pixels) == (view == "frontal")
        for record in records
        for image, view in zip(record.images, record.views, strict=True)
    ]
    assert np.mean(right) > 0.97
