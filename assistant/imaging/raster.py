"""PNG, JPEG, TIFF and their like."""

import warnings
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageOps, TiffImagePlugin, UnidentifiedImageError

from assistant.errors import InputError
from assistant.imaging.scan import (
    MAX_PIXELS,
    Pixels,
    Scan,
    check_size,
    to_full_range,
    to_unit_range,
)

FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "WEBP")
WHITE_IS_ZERO = 0

# Pillow warns of damaged tags and huge sizes. What matters of that is an error here.
warnings.filterwarnings("ignore", module=r"PIL\.")


def read_raster(file: BinaryIO, name: str) -> Scan:
    try:
        with Image.open(file, formats=FORMATS) as image:
            # A JPEG's or PNG's further frames are previews; only a TIFF's are slices.
            frames = image.n_frames if isinstance(image, TiffImagePlugin.TiffImageFile) else 1
            check_size(name, rows=image.height, columns=image.width, frames=frames)
            if frames > 1:
                image.seek(frames // 2)
                check_size(name, rows=image.height, columns=image.width, frames=frames)
            return Scan(_grey(image), name, frames)
    except InputError:
        raise
    except UnidentifiedImageError as error:
        raise InputError(f"{name}: not a DICOM, PNG, JPEG, TIFF, BMP or WebP image") from error
    except Image.DecompressionBombError as error:
        raise InputError(f"{name}: over the limit of {MAX_PIXELS // 10**6} megapixels") from error
    except (OSError, SyntaxError, ValueError, TypeError, EOFError) as error:
        raise InputError(f"{name}: the image is damaged or incomplete ({error})") from error


def _grey(image: Image.Image) -> Pixels:
    # Pillow inverts 8-bit white-is-zero TIFFs itself, but not deeper ones.
    negative = (
        isinstance(image, TiffImagePlugin.TiffImageFile)
        and image.tag_v2.get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == WHITE_IS_ZERO
    )
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):
        # Detectors fill 10 to 14 of the 16 bits, so the container's range would show black.
        pixels = to_full_range(np.asarray(image))
        return 1 - pixels if negative else pixels
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))
    return to_unit_range(np.asarray(image.convert("L")), 0, 255)
