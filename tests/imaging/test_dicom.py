import io
from contextlib import suppress

import numpy as np
import pydicom
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydicom import Dataset, uid
from pydicom.data import get_testdata_file
from pydicom.encaps import encapsulate, get_frame

from assistant.errors import InputError
from assistant.imaging import codecs, load_image

RAMP = np.array([[0, 100, 200, 300, 400]], dtype=np.uint16)
COMPRESSED = [
    "SC_rgb_jpeg_dcmtk.dcm",
    "SC_rgb_jpeg_gdcm.dcm",
    "MR_small_jpeg_ls_lossless.dcm",
    "MR_small_jp2klossless.dcm",
    "MR_small_RLE.dcm",
]


def item(**attributes):
    dataset = Dataset()
    for keyword, value in attributes.items():
        setattr(dataset, keyword, value)
    return dataset


def saved(dataset):
    file = io.BytesIO()
    dataset.save_as(file, enforce_file_format=True)
    return file.getvalue()


def made(stored=RAMP, **attributes):
    dataset = item(SOPClassUID=uid.SecondaryCaptureImageStorage)
    dataset.set_pixel_data(stored, "MONOCHROME2", 16)
    dataset.update(item(**attributes))
    return saved(dataset)


def lut(first, values):
    table = Dataset()
    table.add_new("LUTDescriptor", "US", [len(values), first, 16])
    table.add_new("LUTData", "OW", np.array(values, dtype="<u2").tobytes())
    return [table]


def with_stream(name, change):
    dataset = pydicom.dcmread(get_testdata_file(name))
    dataset.PixelData = encapsulate([change(get_frame(dataset.PixelData, 0, number_of_frames=1))])
    return saved(dataset)


UP, DOWN, WINDOWED = [0, 0.25, 0.5, 0.75, 1], [1, 0.75, 0.5, 0.25, 0], [0, 0, 0.5, 1, 1]
WINDOW = {"WindowCenter": 200.5, "WindowWidth": 201}


@pytest.mark.parametrize(
    ("attributes", "shown"),
    [
        ({}, UP),
        ({"PhotometricInterpretation": "MONOCHROME1"}, DOWN),
        ({"PresentationLUTShape": "INVERSE"}, DOWN),
        ({"PhotometricInterpretation": "MONOCHROME1", "PresentationLUTShape": "INVERSE"}, DOWN),
        (WINDOW, WINDOWED),
        ({"WindowCenter": [200.5, 9], "WindowWidth": [201, 9]}, WINDOWED),
        ({"WindowCenter": "", "WindowWidth": "", "RescaleSlope": "", "VOILUTSequence": []}, UP),
        ({"WindowCenter": 200, "WindowWidth": 0}, UP),
        ({"WindowCenter": 200, "WindowWidth": 200, "VOILUTFunction": "LINEAR_EXACT"}, WINDOWED),
        (
            {"WindowCenter": 200, "WindowWidth": 400, "VOILUTFunction": "SIGMOID"},
            1 / (1 + np.exp([2, 1, 0, -1, -2])),
        ),
        (
            {
                "RescaleSlope": 2,
                "RescaleIntercept": -1000,
                "WindowCenter": -599.5,
                "WindowWidth": 401,
            },
            WINDOWED,
        ),
        ({"ModalityLUTSequence": lut(0, range(400, -1, -1))}, DOWN),
        ({"VOILUTSequence": lut(199, [0, 13107, 65535]), **WINDOW}, [0, 0, 0.2, 1, 1]),
    ],
)
def test_grey_levels_follow_the_standard(attributes, shown):
    np.testing.assert_allclose(load_image(made(**attributes)).pixels[0], shown, atol=1e-5)


def test_an_enhanced_object_shows_its_middle_frame_by_its_functional_groups():
    windows = [item(WindowCenter=centre, WindowWidth=201) for centre in (0, -799.5, 0)]
    rescale = item(RescaleSlope=1, RescaleIntercept=-1000)
    scan = load_image(
        made(
            np.stack([RAMP * 0, RAMP, RAMP * 0]),
            SharedFunctionalGroupsSequence=[item(PixelValueTransformationSequence=[rescale])],
            PerFrameFunctionalGroupsSequence=[item(FrameVOILUTSequence=[each]) for each in windows],
        )
    )
    assert scan.frames == 3
    np.testing.assert_allclose(scan.pixels[0], WINDOWED, atol=1e-5)


def test_signed_values():
    np.testing.assert_allclose(load_image(made(RAMP.astype(np.int16) - 200)).pixels[0], UP)


@pytest.mark.parametrize(
    ("name", "same"),
    [
        *(
            (f"MR_small_{kind}.dcm", "MR_small.dcm")
            for kind in ("implicit", "bigendian", "RLE", "jpeg_ls_lossless", "jp2klossless")
        ),
        ("SC_rgb_jpeg_gdcm.dcm", "SC_rgb_rle.dcm"),
    ],
)
def test_lossless_encodings_give_one_picture(name, same):
    one, other = (load_image(get_testdata_file(each)).pixels for each in (name, same))
    np.testing.assert_array_equal(one, other)


def test_a_chest_film_has_a_bright_spine_and_a_header_without_pixels(chest_film):
    scan = load_image(chest_film)
    band = scan.pixels[600:900]
    assert band[:, 870:970].mean() > band[:, 400:550].mean() + 0.1
    assert "PixelData" not in scan.header
    assert str(scan.header.PatientName) not in repr(scan)


@pytest.mark.parametrize("kept", [0.01, 0.5])
@pytest.mark.parametrize("name", COMPRESSED)
def test_a_stream_that_is_cut_short_is_refused(name, kept):
    with pytest.raises(InputError, match="cut short"):
        load_image(with_stream(name, lambda stream: stream[: int(len(stream) * kept)]))


@pytest.mark.filterwarnings("ignore:End of file")
@pytest.mark.parametrize("name", [*COMPRESSED, "MR_small.dcm"])
def test_a_file_that_is_cut_short_is_refused(name):
    content = saved(pydicom.dcmread(get_testdata_file(name)))
    with pytest.raises(InputError, match=r"cut short|incomplete"):
        load_image(content[:-600])


def test_a_lossless_jpeg_that_crashes_its_decoder_is_refused():
    precision = b"\xff\xc3\x00\x11"
    damaged = with_stream(
        "SC_rgb_jpeg_gdcm.dcm",
        lambda stream: stream.replace(precision + b"\x08", precision + b"\xfc"),
    )
    with pytest.raises(InputError, match="damaged"):
        load_image(damaged)


def test_a_jpeg_2000_stream_larger_than_its_header_says_is_not_decoded(monkeypatch):
    monkeypatch.setattr(codecs, "pixel_array", None)
    huge = with_stream("MR_small_jp2klossless.dcm", lambda old: old[:9] + b"\x7f" + old[10:])
    with pytest.raises(InputError, match=r"pixel data .* is damaged"):
        load_image(huge)


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"Rows": 60000, "Columns": 60000}, "over the limit of 80 megapixels"),
        ({"NumberOfFrames": 5000}, "5000 frames are over the limit"),
        ({"Rows": 0}, "has no pixels"),
    ],
)
def test_limits(attributes, cause):
    with pytest.raises(InputError, match=cause):
        load_image(made(**attributes))


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(128, 700), st.binary(max_size=2))
def test_a_damaged_header_gives_a_picture_or_an_input_error(at, junk):
    content = made(WindowCenter=200, WindowWidth=300, RescaleSlope=2, RescaleIntercept=-5)
    at %= len(content)
    with suppress(InputError):
        pixels = load_image(content[:at] + junk + content[at + 1 :]).pixels
        assert pixels.ndim == 2 and 0 <= pixels.min() <= pixels.max() <= 1


def test_an_object_that_is_no_image_is_named():
    with pytest.raises(InputError, match=r"not an image.*RT Plan"):
        load_image(get_testdata_file("rtplan.dcm"))
