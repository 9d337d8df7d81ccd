"""The publishers' layouts, on invented files."""

import gzip
import json
import tarfile
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from assistant import corpora
from assistant.corpora.files import collecting_left_out
from assistant.corpora.open_i import read_reports
from assistant.errors import InputError

MIMIC_REPORT = """                                 FINAL REPORT
 EXAMINATION:  CHEST (PORTABLE AP)

 INDICATION:  ___ with cough

 COMPARISON:  None.

 FINDINGS:

 The heart is
 enlarged.
 LUNGS: No edema.

 IMPRESSION:

 Cardiomegaly.

 NOTIFICATION:  Called to Dr. ___.
"""
# Study: its split, its report, and each image's view. An image called "gone" is not there.
STUDIES = {
    "51": ("train", MIMIC_REPORT, {"a1": "LATERAL", "a2": "AP"}),
    "52": ("validate", MIMIC_REPORT, {"b1": "PA"}),
    "53": ("test", MIMIC_REPORT, {"c1": "LL"}),
    "54": ("test", " COMPARISON: None.", {"d1": "PA"}),
    "55": ("train", None, {"e1": "PA"}),
    "56": ("train", MIMIC_REPORT, {"gone": "PA"}),
}
OPEN_I = """<?xml version="1.0" encoding="utf-8"?>
<eCitation><MedlineCitation><Article><Abstract>
<AbstractText Label="COMPARISON"/><AbstractText Label="INDICATION">Cough</AbstractText>
<AbstractText Label="FINDINGS">Large heart.</AbstractText>
<AbstractText Label="IMPRESSION">Cardiomegaly.</AbstractText>
</Abstract></Article></MedlineCitation><MeSH><major>Cardiomegaly/mild</major></MeSH></eCitation>"""


@pytest.mark.parametrize(
    ("suffix", "reports"), [("jpg", "mimic-cxr-reports/files"), ("dcm", "files")]
)
def test_mimic_cxr(write, tmp_path, suffix, reports):
    tables = {
        "split": ["dicom_id,study_id,subject_id,split"],
        "metadata": ["dicom_id,subject_id,study_id,ViewPosition"],
        "chexpert": [
            "subject_id,study_id,Cardiomegaly,Edema,No Finding,Pleural Effusion,Pneumonia"
        ],
    }
    tables["chexpert"].append("1051,51,1.0,0.0,,,-1.0")
    for study, (split, report, views) in STUDIES.items():
        if report:
            write(f"{reports}/p10/p10{study}/s{study}.txt", report)
        for image, view in views.items():
            tables["split"].append(f"{image},{study},10{study},{split}")
            tables["metadata"].append(f"{image},10{study},{study},{view}")
            if image != "gone":
                write(f"files/p10/p10{study}/s{study}/{image}.{suffix}")
    for name, rows in tables.items():
        write(f"mimic-cxr-2.0.0-{name}.csv.gz", gzip.compress("\n".join(rows).encode()))

    assert corpora.recognize(tmp_path) == "mimic-cxr"
    with collecting_left_out() as left_out:
        first, second = corpora.read("mimic-cxr", tmp_path)
    assert [image.stem for image in first.images] == ["a2", "a1"]
    assert (first.views, first.projection, first.patient) == (("frontal", "lateral"), "AP", "1051")
    assert first.indication == "___ with cough"
    assert first.findings == "The heart is enlarged. LUNGS: No edema."
    assert first.impression == "Cardiomegaly."
    assert first.labels == {"cardiomegaly": True, "edema": False, "pleural_effusion": False}
    assert (first.split, second.split) == ("train", "validation")
    assert [each.items for each in left_out] == [["53"], ["54"], ["55"], ["56"]]


@pytest.mark.parametrize("packed", [False, True])
def test_open_i(write, tmp_path, caplog, packed):
    folder = "apart" if packed else "set"
    (
        write(f"{folder}/ecgen-radiology/7.xml", OPEN_I),
        write(f"{folder}/ecgen-radiology/8.xml", OPEN_I),
    )
    (
        write("set/CXR7_IM-0001-1001.png"),
        write("set/CXR7_IM-0001-2001.png"),
        write("set/._CXR8_1.png"),
    )
    if packed:
        with tarfile.open(tmp_path / "set/NLMCXR_reports.tgz", "w:gz") as archive:
            archive.add(tmp_path / "apart/ecgen-radiology", "ecgen-radiology")

    assert corpora.recognize(tmp_path / "set") == "iu-xray"
    (record,) = corpora.read("iu-xray", tmp_path / "set")
    assert record.report == "Findings: Large heart.\nImpression: Cardiomegaly."
    assert [name for name, positive in record.labels.items() if positive] == ["cardiomegaly"]
    assert record.views == ("", "")
    assert "1 reports with no image (first: 8)" in caplog.text


def test_an_outage_page_in_place_of_open_is_archive(write, tmp_path):
    write("CXR7_IM-0001-1001.png"), write("NLMCXR_reports.tgz", "<html>Down</html>")
    with pytest.raises(InputError, match="download it again"):
        corpora.read("iu-xray", tmp_path)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.booleans(), st.integers(0, 5000), st.binary(max_size=3))
@example(False, 31, b"x")  # an unknown encoding
def test_damaged_open_i_reports_give_rows_or_an_input_error(tmp_path_factory, packed, at, junk):
    folder = tmp_path_factory.mktemp("open-i")
    (file := folder / "7.xml").write_text(OPEN_I)
    if packed:
        with tarfile.open(file := folder / "reports.tgz", "w:gz") as archive:
            archive.add(folder / "7.xml", "7.xml")
    content = file.read_bytes()
    at %= len(content)
    file.write_bytes(content[:at] + junk + content[at + 1 :])
    with suppress(InputError):
        assert [row["uid"] for row in read_reports(file if packed else folder)] == ["7"]


def test_nih_follows_its_official_test_list(write, tmp_path):
    write("images_001/images/1_000.png"), write("images_002/images/2_000.png")
    rows = [
        "Image Index,Finding Labels,Patient ID",
        "1_000.png,Mass|Effusion,1",
        "2_000.png,No Finding,2",
    ]
    write("Data_Entry_2017.csv", "\n".join(rows)), write("test_list.txt", "1_000.png\r\n")
    boxes = "Image Index,Finding Label,Bbox [x,y,w,h],,,\n1_000.png,Mass,256,512,256,{}"
    write("BBox_List_2017.csv", boxes.format(128))
    ill, well = corpora.read("nih-cxr14", tmp_path)
    assert ill.split == "test" != well.split
    assert {name for name in ill.labels if ill.labels[name]} == {"lung_lesion", "pleural_effusion"}
    assert ill.boxes == (
        corpora.Box(finding="lung_lesion", left=0.25, top=0.5, right=0.5, bottom=0.625),
    )
    write("BBox_List_2017.csv", boxes.format("wide"))
    with pytest.raises(InputError, match="not in the layout of nih-cxr14"):
        corpora.read("nih-cxr14", tmp_path)


def test_nih_after_a_spreadsheet(write, tmp_path):
    write("1_000.png"), write("2_000.png")
    header = "Image Index;Finding Labels;Patient ID;View Position\n"
    write("Data_Entry_2017.csv", header + "1_000.png;mass | Edema;1,0;pa\n2_000.png;;2;AP")
    ill, unread = corpora.read("nih-cxr14", tmp_path)
    assert (ill.patient, ill.projection, unread.labels) == ("1", "PA", {})
    assert {name for name in ill.labels if ill.labels[name]} == {"lung_lesion", "edema"}


def test_kaggles_iu_xray_after_a_spreadsheet(write, tmp_path):
    write("7_IM-1.dcm.png"), write("7_IM-2.dcm.png")
    write("indiana_reports.csv", "uid,MeSH,findings,impression\n7.0,normal,Clear.,Normal.")
    views = "filename,projection\n7_IM-1.dcm.png,LATERAL\n7_IM-2.dcm.png,{}"
    write("indiana_projections.csv", views.format("Frontal."))
    (record,) = corpora.read("iu-xray", tmp_path)
    assert (record.id, record.views) == ("7", ("frontal", "lateral"))
    write("indiana_projections.csv", views.format("oblique"))
    with pytest.raises(InputError, match="a projection is 'oblique'"):
        corpora.read("iu-xray", tmp_path)


def test_slake_in_other_capitals(write, tmp_path):
    row = {"img_name": "xmlab1/source.jpg", "qid": 1.0, "q_lang": "EN ", "modality": "x-ray"}
    row |= {"question": "Is\xa0it CT or MRI?", "answer": "CT", "answer_type": "closed"}
    write("imgs/xmlab1/source.jpg")
    for part in ("train", "validate", "test"):
        write(f"{part}.json", json.dumps([row | {"location": "Lung", "content_type": "Modality"}]))
    record, _, _ = corpora.read("slake", tmp_path)
    assert record.views == ("frontal",)
    assert record.questions == (
        corpora.Question(
            id="1", text="Is it CT or MRI?", answer="CT", closed=True, kind="modality"
        ),
    )


@pytest.mark.parametrize("name", corpora.READERS)
def test_an_empty_folder_says_what_it_lacks(tmp_path, name):
    with pytest.raises(InputError, match="holds no"):
        corpora.read(name, tmp_path)


def test_mimic_labels_as_a_spreadsheet_saves_them(write, tmp_path):
    write("files/s51.txt", MIMIC_REPORT), write("files/a.jpg")
    write("mimic-cxr-2.0.0-split.csv", "dicom_id;study_id;subject_id;split\na;51;1;train")
    write("mimic-cxr-2.0.0-metadata.csv", "dicom_id;ViewPosition\na;pa.")
    header = "study_id;Edema;Pneumonia;Fracture;Notes\n"
    write("mimic-cxr-2.0.0-chexpert.csv", f"{header}51;1,0;-1,0;NaN;checked")
    (study,) = corpora.read("mimic-cxr", tmp_path)
    assert study.labels == {"edema": True, "fracture": False}

    write("mimic-cxr-2.0.0-chexpert.csv", f"{header}51;about 1;;;")
    with pytest.raises(InputError, match=r"chexpert\.csv, study 51: edema is 'about 1'"):
        corpora.read("mimic-cxr", tmp_path)


def test_covid_views_in_any_case(write, tmp_path):
    write("metadata.csv", "patientid,view,filename\n1,ap supine,a.jpg\n2,AXIAL.,b.jpg")
    write("images/a.jpg"), write("images/b.jpg")
    film, scan = corpora.read("covid-chestxray", tmp_path)
    assert (film.views, film.projection, scan.views) == (("frontal",), "AP", ("other",))


def test_an_empty_vqa_med_file_does_not_drop_its_questions_unnoticed(write, tmp_path):
    write("C1_Modality_train.txt", "a|is this a ct?|yes"), write("C2_Plane_train.txt")
    write("images/a.jpg")
    with pytest.raises(InputError, match=r"C2_Plane_train\.txt: holds no rows"):
        corpora.read("vqa-med-2019", tmp_path)
