"""Time the engines on the recorded jobs, and the product through its own interfaces."""

import io
import logging
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import psutil
import torch
from PIL import Image
from pydicom import dcmread
from pydicom.data import get_testdata_file

from assistant import Assistant, load_image
from assistant.chat.reply import WRITE_REPORT
from assistant.corpora import Record
from assistant.engine.torch_backend import TorchBackend
from assistant.progress import track
from eval.speed import engines
from eval.speed.workload import Job

OURS = "radassist"
REPEATS = 5

log = logging.getLogger(__name__)


def compare(assistant: Assistant, jobs: Sequence[Job], device: str | None) -> dict[str, Any]:
    """For each task and engine: seconds a job, and how many replies equal ours."""
    seconds: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    same: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, engine in _engines(assistant, jobs, device, Path(folder)):
            engine(jobs[0])()
            for job in track(jobs, name):
                run = engine(job)
                start = time.perf_counter()
                replies = run()
                seconds[job.task][name].append(time.perf_counter() - start)
                same[job.task][name] += [a == b for a, b in zip(replies, job.replies, strict=True)]
    return {
        task: {
            name: _spread(times)
            | {
                "times_ours": float(np.median(times) / np.median(by_engine[OURS])),
                "same_replies": float(np.mean(same[task][name] or [True])),
            }
            for name, times in by_engine.items()
        }
        for task, by_engine in seconds.items()
    }


def end_to_end(
    assistant: Assistant, studies: Sequence[Record], options: list[str]
) -> dict[str, Any]:
    def report(image: Path | bytes) -> Callable[[], object]:
        return lambda: assistant.chat(image).send(WRITE_REPORT)

    large, image = _large_dicom(studies[0].images[0]), studies[0].images[0]
    cold = [_command("report", str(image), *options) for _ in range(REPEATS)]
    return {
        "JPEG to report, warm": _spread([_timed(report(each.images[0])) for each in studies]),
        "the first of those": _spread([_timed(report(image)) for _ in range(REPEATS)]),
        "the same as a 10-megapixel DICOM": _spread(
            [_timed(report(large)) for _ in range(REPEATS)]
        ),
        "decoding that DICOM": _spread([_timed(lambda: load_image(large)) for _ in range(REPEATS)]),
        "radassist report, cold": _spread([each for each, _ in cold])
        | {"peak_gb": max(peak for _, peak in cold) / 1e9},
        "radassist --help": _spread([_command("--help")[0] for _ in range(REPEATS)]),
    }


def _engines(
    assistant: Assistant, jobs: Sequence[Job], device: str | None, folder: Path
) -> Iterator[tuple[str, engines.Engine]]:
    checkpoint, stop = assistant.checkpoint, assistant.manifest.prompt.stop_id
    yield OURS, engines.radassist(assistant)
    undrafted = Assistant(checkpoint, assistant.backend, drafting=False)
    yield f"{OURS}, no drafting", engines.radassist(undrafted)
    network = TorchBackend.load(checkpoint, device=device, load_in_4bit=False).network
    yield "transformers", engines.transformers_generate(network, stop)
    if find_spec("llama_cpp") and find_spec("gguf"):
        yield from engines.llama_cpp(network, stop, jobs, folder, torch.get_num_threads())
    else:
        log.warning("llama.cpp is not timed: install radassist with its 'bench' extra.")


def _large_dicom(image: Path) -> bytes:
    dataset, file = dcmread(str(get_testdata_file("RG1_J2KI.dcm"))), io.BytesIO()
    enlarged = Image.fromarray(load_image(image).pixels).resize((3000, 3400))
    dataset.set_pixel_data(
        (np.asarray(enlarged).clip(0, 1) * 30_000).astype("u2"), "MONOCHROME2", 15
    )
    dataset.save_as(file)
    return file.getvalue()


def _command(*arguments: str) -> tuple[float, int]:
    """A new process's seconds and its peak resident memory, sampled."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "assistant", *arguments]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.01)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - start, peak


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _spread(seconds: Sequence[float]) -> dict[str, float]:
    low, median, high = np.percentile(seconds, (25, 50, 75)).tolist()
    return {"median": median, "low": low, "high": high, "runs": len(seconds)}
