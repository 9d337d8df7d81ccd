import io

import numpy as np
import pytest
from PIL import Image, ImageOps
from pydicom.data import get_testdata_file

from assistant.imaging import Geometry, fingerprint, load_image, matches, prepare
from assistant.imaging.geometry import restore, trim_borders
from assistant.imaging.resizing import resized


@pytest.fixture(scope="module")
def film(chest_film):
    return np.ascontiguousarray(load_image(chest_film).pixels[::4, ::4])


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("margins", [40, ((0, 0), (90, 10))])
def test_a_framed_film_is_prepared_like_the_film(film, level, margins):
    framed = np.pad(film, margins, constant_values=level)
    assert np.abs(prepare(framed, Geometry()) - prepare(film, Geometry())).mean() < 0.01


def test_a_dim_copy_is_prepared_like_the_film(film):
    np.testing.assert_allclose(
        prepare(film / 5 + 0.1, Geometry()), prepare(film, Geometry()), atol=1e-3
    )


@pytest.mark.parametrize("fit", ["squash", "crop", "pad"])
@pytest.mark.parametrize("shape", [(1, 1), (3, 40), (50, 50), (1, 900), (900, 1)])
def test_blank_and_tiny_pictures_give_a_finite_square(fit, shape):
    square = prepare(np.full(shape, 0.5, dtype=np.float32), Geometry(size=32, fit=fit))
    assert square.shape == (32, 32) and np.isfinite(square).all()


@pytest.mark.parametrize("shape", [(40, 50), (301, 97), (97, 404), (333, 500)])
def test_resizing_equals_pillows(shape):
    pixels = np.random.default_rng(0).random(shape, dtype=np.float32)
    expected = Image.fromarray(pixels).resize((16, 16), Image.Resampling.BICUBIC, reducing_gap=3)
    np.testing.assert_allclose(
        resized(pixels, (16, 16), Image.Resampling.BICUBIC), expected, atol=1e-6
    )


@pytest.mark.parametrize(("fit", "pillows"), [("crop", ImageOps.fit), ("pad", ImageOps.pad)])
def test_a_large_film_is_cropped_or_padded_nearly_as_pillow_does_it(film, fit, pillows):
    geometry = Geometry(size=32, fit=fit, trim_borders=False, stretch_contrast=False)
    expected = np.asarray(pillows(Image.fromarray(film), (32, 32)))
    assert np.abs(prepare(film, geometry) - expected).mean() < 0.005


def test_a_map_is_laid_back_inside_the_borders(film):
    framed = np.pad(film, 40)
    laid = restore(np.ones((4, 4), dtype=np.float32), framed, Geometry())
    assert laid.shape == framed.shape and not laid[:40].any()
    assert laid.sum() == pytest.approx(trim_borders(framed).size, rel=1e-3)


@pytest.mark.parametrize("size", [(128, 128), (256, 300), (900, 950)])
def test_a_fingerprint_survives_resizing_jpeg_and_a_border(film, size):
    file = io.BytesIO()
    resized = Image.fromarray((film * 255).astype(np.uint8)).resize(size)
    Image.fromarray(np.pad(resized, 16)).save(file, "JPEG", quality=60)
    assert matches([fingerprint(load_image(file.getvalue()).pixels)], [fingerprint(film)]).all()


def test_other_pictures_do_not_match(film):
    others = [np.fliplr(film), 1 - film, load_image(get_testdata_file("CT_small.dcm")).pixels]
    assert not matches([fingerprint(each) for each in others], [fingerprint(film)]).any()
    assert not matches([fingerprint(film)], []).any()
