"""Commands for many studies at once."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.console import on_interrupt
from assistant.cli.options import Device, Json, LoadIn4bit, Model, print_json

RESUMES = "what is done is saved, so repeat the command to go on"


@on_interrupt(RESUMES)
def batch(
    folder: Annotated[Path, typer.Argument(help="A folder or zip of images, at any depth.")],
    out: Annotated[Path, typer.Option(help="A .jsonl or .csv file; an existing one is resumed.")],
    model: Model = None,
    device: Device = None,
    load_in_4bit: LoadIn4bit = False,
    json: Json = False,
) -> None:
    """Draft a report for every study in a folder."""
    from assistant import Assistant
    from assistant.archive.batch import check_batch, run_batch

    check_batch(folder, out)
    assistant = Assistant.load(model, device=device, load_in_4bit=load_in_4bit)
    counts = run_batch(assistant, folder, out)
    summary = "{reported} reported, {declined} declined, {error} failed, {earlier} done earlier"
    _conclude(out, counts, summary, json)


@on_interrupt(RESUMES)
def index(
    dataset: Annotated[
        Path,
        typer.Argument(
            help="A known data set's folder, a table with image and report columns, or a folder "
            "of images with same-named .txt reports."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The index's folder; an existing index is updated.")],
    model: Model = None,
    device: Device = None,
    json: Json = False,
) -> None:
    """Index your own archive, to look up similar cases in it."""
    from assistant import Assistant
    from assistant.archive.index import FILE
    from assistant.archive.indexing import build_index, read_archive
    from assistant.files import check_writable

    check_writable(out / FILE)
    entries = read_archive(dataset)
    assistant = Assistant.load(model, device=device)
    counts = build_index(assistant, entries, out, archive=dataset)
    summary = "{embedded} embedded, {kept} kept, {removed} removed, {left_out} left out"
    _conclude(out, counts, summary, json)


def _conclude(out: Path, counts: dict[str, int], summary: str, json: bool) -> None:
    if json:
        print_json({"out": str(out), **counts})
    else:
        print(f"{out}: {summary.format(**counts)}")
