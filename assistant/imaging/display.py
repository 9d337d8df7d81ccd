"""DICOM's grey-scale pipeline: stored values, modality transform, VOI transform, polarity."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydicom import Dataset
from pydicom.multival import MultiValue
from pydicom.pixels import apply_color_lut, apply_modality_lut, apply_voi

from assistant.imaging.scan import LUMA, Pixels, to_full_range, to_unit_range

ROWS_AT_ONCE = 16


def display(stored: NDArray[Any], dataset: Dataset, *, frame: int) -> Pixels:
    """The picture that a viewer shows for one frame's stored values."""
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        stored = apply_color_lut(stored, dataset)[..., :3]
    if stored.ndim == 3:
        return to_full_range(stored @ LUMA)
    if stored.dtype.kind == "f" or stored.itemsize > 2:
        return _grey_levels(stored, dataset, frame)
    # Transforming each possible value once is several times faster than each of 10M pixels.
    levels = np.arange(int(stored.min()), int(stored.max()) + 1)
    table = np.zeros(2**16, dtype=np.float32)
    table[levels] = _grey_levels(levels.astype(stored.dtype), dataset, frame)
    shown = np.empty(stored.shape, dtype=np.float32)
    # numpy widens indices to 64 bits first, which is quick only while they fit the cache.
    for start in range(0, len(stored), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        table.take(stored[rows], out=shown[rows], mode="wrap")
    return shown


def _grey_levels(stored: NDArray[Any], dataset: Dataset, frame: int) -> Pixels:
    values = _modality(stored, _group(dataset, frame, "PixelValueTransformationSequence"))
    shown = _voi(values, _group(dataset, frame, "FrameVOILUTSequence"))
    # Either attribute says that low values are white; a file with both means it once.
    negative = (
        dataset.PhotometricInterpretation == "MONOCHROME1"
        or dataset.get("PresentationLUTShape") == "INVERSE"
    )
    return 1 - shown if negative else shown


def _modality(stored: NDArray[Any], source: Dataset) -> NDArray[Any]:
    if _table(source, "ModalityLUTSequence"):
        return apply_modality_lut(stored, source)
    slope, intercept = _number(source, "RescaleSlope"), _number(source, "RescaleIntercept")
    return stored.astype(np.float64) * (slope or 1) + (intercept or 0)


def _voi(values: NDArray[Any], source: Dataset) -> Pixels:
    if table := _table(source, "VOILUTSequence"):
        bits = table.LUTDescriptor[2]
        return to_unit_range(apply_voi(np.rint(values).astype(np.int64), source), 0, 2**bits - 1)
    centre, width = _number(source, "WindowCenter"), _number(source, "WindowWidth")
    if centre is None or width is None or width <= 0:
        return to_full_range(values)
    function = source.get("VOILUTFunction")
    if function == "SIGMOID":
        return to_unit_range(np.tanh(2 * (values - centre) / width), -1, 1)
    if function != "LINEAR_EXACT":
        centre, width = centre - 0.5, width - 1
    return to_unit_range(values, centre - width / 2, centre + width / 2)


def _group(dataset: Dataset, frame: int, keyword: str) -> Dataset:
    """Where a transform is described: enhanced objects keep it in their functional groups."""
    per_frame = dataset.get("PerFrameFunctionalGroupsSequence") or []
    shared = dataset.get("SharedFunctionalGroupsSequence") or []
    for groups in [*per_frame[frame : frame + 1], *shared]:
        if groups.get(keyword):
            item: Dataset = groups[keyword][0]
            return item
    return dataset


def _table(source: Dataset, keyword: str) -> Dataset | None:
    return next((item for item in source.get(keyword) or [] if item.get("LUTData")), None)


def _number(source: Dataset, keyword: str) -> float | None:
    """An attribute's first value. Real files hold these attributes present but empty."""
    value = source.get(keyword)
    if isinstance(value, MultiValue):
        value = value[0] if value else None
    return None if value in (None, "") else float(value)
