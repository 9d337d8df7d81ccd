"""Every benchmark, by its name or by the path of a user's file."""

from dataclasses import replace
from pathlib import Path

from assistant.errors import InputError
from eval.benchmarks import cases, corpora
from eval.benchmarks.benchmark import Benchmark, Selection
from eval.items import digest

__all__ = ["Benchmark", "Selection", "load"]


def load(name: str, selection: Selection) -> Benchmark:
    benchmark = _whole(name, selection)
    if not benchmark.items:
        why = " ".join(note for note in benchmark.notes if note.startswith("Left out"))
        raise InputError(
            f"{name}: its {selection.split} split holds nothing to score. {why}".strip()
        )
    if selection.limit is None or selection.limit >= len(benchmark.items):
        return benchmark
    # Patient by patient, so that few images need encoding.
    drawn = sorted(benchmark.items, key=lambda item: digest([selection.seed, item.patient]))
    sample = drawn[: selection.limit]
    patients = len({item.patient for item in sample})
    note = f"A sample of {len(sample)} of the {len(drawn)} items; patients or images: {patients}."
    return replace(benchmark, items=sample, notes=[*benchmark.notes, note])


def _whole(name: str, selection: Selection) -> Benchmark:
    others = {"findings": corpora.findings, "gate": corpora.gate, "labeler": corpora.labeler}
    if name in corpora.TASKS:
        return corpora.published(name, selection)
    if name in cases.BUILDERS:
        return cases.load(name, selection)
    if name in others:
        return others[name](selection)
    for path in (Path(name), (selection.data or Path()) / name):
        if path.is_file():
            return corpora.own(path, selection)
    known = ", ".join([*corpora.TASKS, *cases.BUILDERS, *others])
    raise InputError(f"{name}: neither a file nor one of the benchmarks ({known})")
