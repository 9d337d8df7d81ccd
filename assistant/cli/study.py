"""Commands for one study or one report."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.chat.reply import WRITE_REPORT
from assistant.cli.console import note, on_interrupt
from assistant.cli.options import Device, Json, LoadIn4bit, Model, print_json
from assistant.errors import InputError

if TYPE_CHECKING:
    from assistant import Chat, Reply

Indication = Annotated[str, typer.Option(help="Why the study was made.")]
ReportFile = Annotated[Path, typer.Argument(help="A text file, or - for standard input.")]
IMAGES_HELP = "One study: DICOM, PNG, JPEG or TIFF files, a folder or a zip."
UNTOUCHED = "your files are as they were"


@on_interrupt(UNTOUCHED)
def report(
    images: Annotated[list[Path], typer.Argument(help=IMAGES_HELP)],
    indication: Indication = "",
    out: Annotated[
        Path | None, typer.Option(help="Also save it, as .txt, .json, .pdf, .dcm or .fhir.json.")
    ] = None,
    model: Model = None,
    device: Device = None,
    load_in_4bit: LoadIn4bit = False,
    json: Json = False,
) -> None:
    """Draft the report of a chest X-ray."""
    from assistant import export

    if out:
        export.check_target(out, images)
    study = _open(images, None, indication, model, device, load_in_4bit)
    reply = study.send(WRITE_REPORT, task="report")
    # Saved first and printed regardless, so that neither failure costs the other copy.
    try:
        if out and reply.kind == "declined":
            raise InputError(f"{out}: not written, as there is no report")
        if out:
            export.export(study, out)
    finally:
        if json:
            print_json(export.as_dict(study) | asdict(reply))
        else:
            print(reply.text, flush=True)
            _remark_on(reply)


@on_interrupt(UNTOUCHED)
def ask(
    image: Annotated[Path, typer.Argument(help=IMAGES_HELP)],
    question: str,
    indication: Indication = "",
    model: Model = None,
    device: Device = None,
    load_in_4bit: LoadIn4bit = False,
    json: Json = False,
) -> None:
    """Ask one question about an image."""
    _one_turn(_open([image], None, indication, model, device, load_in_4bit), question, None, json)


@on_interrupt(UNTOUCHED)
def chat(
    images: Annotated[list[Path] | None, typer.Argument(help=IMAGES_HELP)] = None,
    report: Annotated[Path | None, typer.Option(help="Start from the report in this file.")] = None,
    indication: Indication = "",
    model: Model = None,
    device: Device = None,
    load_in_4bit: LoadIn4bit = False,
    json: Json = False,
) -> None:
    """Talk about a study in the terminal. Type "exit" to leave."""
    text = _read_report(report) if report else None
    study = _open(images or [], text, indication, model, device, load_in_4bit)
    for message in _typed_lines():
        try:
            _one_turn(study, message, None, json)
        except InputError as error:
            note(str(error))
        except KeyboardInterrupt:
            if not sys.stdin.isatty():  # a script's later lines would build on a missing turn
                raise
            note("\nStopped.")


@on_interrupt(UNTOUCHED)
def correct(
    report: ReportFile,
    instruction: Annotated[str, typer.Argument(help='Such as "the effusion is on the left".')],
    model: Model = None,
    device: Device = None,
    load_in_4bit: LoadIn4bit = False,
    json: Json = False,
) -> None:
    """Print a report with a correction applied. Exits with 1 if it can't be applied."""
    from assistant.chat.knowledge import without_closing

    text = _read_report(report)
    study = _open([], text, "", model, device, load_in_4bit)
    reply = study.send(instruction, task="edit")
    if json:
        print_json(asdict(reply))
    else:
        # Standard output is a report either way, so that a pipeline never loses the text.
        print(study.report, text.removeprefix(without_closing(text)), sep="", flush=True)
        note("\n".join([reply.diff or reply.text, *reply.caveats]))
    if reply.kind != "correction":
        raise typer.Exit(1)


@on_interrupt(UNTOUCHED)
def simplify(
    report: ReportFile,
    model: Model = None,
    device: Device = None,
    load_in_4bit: LoadIn4bit = False,
    json: Json = False,
) -> None:
    """Put a report in plain language."""
    study = _open([], _read_report(report), "", model, device, load_in_4bit)
    _one_turn(study, "Simplify it", "simplify", json)


def _open(
    images: Sequence[Path],
    report: str | None,
    indication: str,
    model: str | None,
    device: str | None,
    load_in_4bit: bool,
) -> "Chat":
    from assistant import Assistant
    from assistant.archive.studies import load_upload

    # The user's files first: a mistyped path should not wait for a model to download.
    scans = load_upload(images) if images else []
    assistant = Assistant.load(model, device=device, load_in_4bit=load_in_4bit)
    return assistant.chat(scans, indication=indication, report=report)


def _read_report(path: Path) -> str:
    from assistant.corpora.tables import decode_text, read_text

    piped = str(path) == "-"
    name = "standard input" if piped else path
    text = decode_text(sys.stdin.buffer.read(), name) if piped else read_text(path)
    if not text.strip():
        raise InputError(f"{name}: holds no report")
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise InputError(f"{name}: not plain text; save it as UTF-8 text")
    return "\n".join(text.splitlines()).strip()


def _typed_lines() -> Iterator[str]:
    prompt = "\n> " if sys.stdin.isatty() else ""
    if prompt:
        with suppress(ImportError):
            import readline  # noqa: F401  (gives input() editing and history; Windows has its own)
        note('Try "Write the report", or ask a question. Type "exit" to leave.')
    with suppress(EOFError):
        while (line := input(prompt).strip()).lower() not in ("exit", "quit"):
            if line:
                yield line


def _one_turn(study: "Chat", message: str, task: str | None, json: bool) -> None:
    if json:
        print_json(asdict(study.send(message, task=task)))
        return
    for piece in study.stream(message, task=task):
        print(piece, end="", flush=True)
    print(flush=True)
    assert study.last_reply is not None
    _remark_on(study.last_reply)


def _remark_on(reply: "Reply") -> None:
    confidence = "" if reply.confidence is None else f"Confidence: {reply.confidence:.0%}"
    note("\n".join(filter(None, [reply.diff, confidence, *reply.caveats])))
