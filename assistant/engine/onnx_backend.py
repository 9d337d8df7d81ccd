"""The CPU back end: onnxruntime with 8-bit weights. Once prepared, it never imports torch."""

import json
import logging
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from platformdirs import user_cache_path
from tokenizers import Tokenizer

from assistant.engine.backend import Floats, Sight, Step, sights
from assistant.files import writing
from assistant.model.checkpoint import Checkpoint

EXPORT_VERSION = 2
CACHE_GROWTH = 256
HIDDEN = np.float32(-1e30)

log = logging.getLogger(__name__)
onnxruntime.disable_telemetry_events()


def prepared(checkpoint: Checkpoint) -> Path | None:
    """The folder with the exported checkpoint, made on first use. None: it can't be exported."""
    root = Path(os.environ.get("RADASSIST_CACHE") or user_cache_path("radassist"))
    folder = root / f"onnx{EXPORT_VERSION}-{checkpoint.digest[:24]}"
    if folder.exists():
        return folder
    from filelock import FileLock

    with writing(root), FileLock(folder.with_suffix(".lock")):
        if folder.exists():
            return folder
        log.info("Preparing the model for this CPU. This happens once and takes about a minute.")
        from assistant.engine.onnx_export import export, is_exportable

        if not is_exportable(checkpoint):
            return None
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir()
        try:
            export(checkpoint, partial)
            partial.rename(folder)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    return folder


@dataclass
class KeyValues:
    """One buffer that the graph reads and extends in place: (2 × layers, 1, heads, slots, size)."""

    buffer: Floats
    binding: onnxruntime.IOBinding | None = None


class OnnxBackend:
    batch_tokens = 384
    token_cost = 0.2

    def __init__(self, folder: Path) -> None:
        self.description = {"backend": "onnx", "device": "cpu", "precision": "int8"}
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        shape = json.loads((folder / "shape.json").read_bytes())
        self.max_positions: int = shape["positions"]
        self._empty = np.zeros((2 * shape["layers"], 1, shape["heads"], 0, shape["size"]), "f4")
        self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        self._vision = _session(folder / "vision.onnx")
        self._decoder = _session(folder / "decoder.onnx")

    def see(self, squares: Floats) -> list[Sight]:
        runs = (self._vision.run(None, {"pixels": square[None]}) for square in squares)
        return [sight for outputs in runs for sight in sights(outputs)]

    def new_cache(self) -> KeyValues:
        return KeyValues(self._empty)

    def forward(self, cache: KeyValues, step: Step) -> Floats:
        total = step.visible.shape[1]
        if cache.binding is None or total > cache.buffer.shape[3]:
            cache.binding = self._grow(cache, total)
        embeddings = self._embeddings[np.maximum(step.tokens, 0)].astype(np.float32)
        is_image = step.tokens < 0
        embeddings[is_image] = step.image_tokens[-1 - step.tokens[is_image]]
        inputs = {
            "embeddings": embeddings[None],
            "positions": step.positions[None],
            "bias": np.where(step.visible, np.float32(0), HIDDEN)[None, None],
            "last": np.array([total - 1], dtype=np.int32),
            "total": np.array(total, dtype=np.int32),
            "outputs": step.outputs,
        }
        for name, array in inputs.items():
            cache.binding.bind_cpu_input(name, array)
        logits = np.empty((1, len(step.outputs), len(self._embeddings)), dtype=np.float32)
        cache.binding.bind_output("logits", "cpu", 0, np.float32, logits.shape, logits.ctypes.data)
        self._decoder.run_with_iobinding(cache.binding)
        return logits.reshape(logits.shape[1:])

    def _grow(self, cache: KeyValues, total: int) -> onnxruntime.IOBinding:
        old, slots = cache.buffer, (total // CACHE_GROWTH + 1) * CACHE_GROWTH
        cache.buffer = np.zeros((*old.shape[:3], slots, old.shape[4]), dtype=np.float32)
        cache.buffer[:, :, :, : old.shape[3]] = old
        binding = self._decoder.io_binding()
        for number, part in enumerate(cache.buffer):
            place = ("cpu", 0, np.float32, part.shape, part.ctypes.data)
            binding.bind_input(f"past{number}", *place)
            binding.bind_output(f"present{number}", *place)
        return binding


def _session(file: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS") or 0)
    # Each graph has its own threads, which would otherwise spin on while the other one runs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
