import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydicom import uid

from assistant import InputError
from assistant.archive import sources, studies
from assistant.archive.studies import load_upload


@pytest.fixture
def disc(dicom, png):
    return {
        "DICOM/Doe Jane/IM0001": dicom(1),
        "DICOM/Doe Jane/lateral.PNG": png(2),
        "DICOM/Doe Jane/._lateral.PNG": b"\0\5\26\7",
        "DICOM/Doe Jane/SR0001": dicom(kind=uid.BasicTextSRStorage),
        "DICOM/Doe Jane/state.dcm": dicom(kind=uid.GrayscaleSoftcopyPresentationStateStorage),
        "__MACOSX/DICOM/x.png": b"\0\5\26\7",
        "IHE_PDI/preview.png": png(3),
        "DICOMDIR": dicom(kind=uid.MediaStorageDirectoryStorage),
        "System Volume Information/1": b"kept by Windows",
        "README": b"Start the viewer.",
        "viewer/settings.bin": b"\x08\x00not DICOM at all",
    }


def test_a_disc_as_folder_and_as_zip(disc, folder_of, zipped, tmp_path):
    (tmp_path / "disc.ZIP").write_bytes(zipped(disc))
    for upload in (tmp_path / "disc.ZIP", folder_of(disc)):
        assert [scan.name for scan in load_upload([upload])] == ["IM0001", "lateral.PNG"]


def test_a_zip_is_never_extracted(folder_of, zipped, png, tmp_path):
    folder = folder_of({"a.zip": zipped({"../up.png": png(), ".\\windows\\b.png": png()})})
    assert [scan.name for scan in load_upload([folder / "a.zip"])] == ["up.png", "b.png"]
    assert sorted(tmp_path.rglob("*")) == [folder, folder / "a.zip"]


def test_files_keep_their_order_and_come_once(folder_of, png):
    folder = folder_of({"b.png": png(), "a.png": png(), "notes.txt": b"cough"})
    paths = [folder / "b.png", folder / "notes.txt", folder]
    assert [scan.name for scan in load_upload(paths)] == ["b.png", "a.png"]


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("name", ["cut.dcm", "cut.png", "IM0002", "photo.heic", "inner.zip"])
def test_an_unreadable_image_is_named_without_its_folder(
    folder_of, zipped, dicom, png, name, packed
):
    content = {"cut.dcm": dicom()[:-30], "cut.png": png()[:40]}.get(name, b"")
    files = {"Doe/good.png": png(), f"Doe/{name}": content}
    with pytest.raises(InputError, match=rf"^{name}: ") as refusal:
        load_upload([folder_of({"Doe.zip": zipped(files)} if packed else files)])
    assert "Doe" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("notes.txt", "not a DICOM"), ("gone.png", "No such file"), ("a.zip", "holds no images")],
)
def test_nothing_to_read(folder_of, zipped, name, cause):
    folder = folder_of({"notes.txt": b"cough", "a.zip": zipped({"notes.txt": b"cough"})})
    with pytest.raises(InputError, match=rf"^{name}: {cause}"):
        load_upload([folder / name])


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [
        (sources, "MAX_ZIP_ENTRIES", 2),
        (sources, "MAX_ZIP_BYTES", 2000),
        (sources, "MAX_FILE_BYTES", 999),
        (studies, "MAX_IMAGES", 2),
    ],
)
def test_limits_come_before_decoding(folder_of, zipped, monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    folder = folder_of({"a.zip": zipped({f"{name}.png": bytes(1000) for name in "abc"})})
    with pytest.raises(InputError, match="limit"):  # decoding would say that they are no images
        load_upload([folder / "a.zip"])


def test_a_studys_pixels_are_limited(folder_of, png, monkeypatch):
    monkeypatch.setattr(studies, "MAX_STUDY_PIXELS", 7)
    with pytest.raises(InputError, match=r"b\.png: takes the study over"):
        load_upload([folder_of({"a.png": png(), "b.png": png()})])


def test_zips_that_need_unpacking_say_so(folder_of, zipped, png):
    locked = bytearray(zipped({"a.png": png()}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    folder = folder_of({"a.zip": locked, "b.zip": zipped({"b.png": png()}, zipfile.ZIP_BZIP2)})
    for name, cause in [("a.zip", "password"), ("b.zip", "other than Deflate")]:
        with pytest.raises(InputError, match=cause):
            load_upload([folder / name])


@settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.data())
def test_a_damaged_zip_is_read_right_or_refused(folder_of, zipped, dicom, data):
    content = bytearray(zipped({"IM1": dicom(7)}))
    content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    try:
        (scan,) = load_upload([folder_of({"a.zip": content}) / "a.zip"])
    except InputError as error:
        assert "images/" not in str(error)
    else:
        assert round(scan.pixels[0, 0] * 255) == 7
