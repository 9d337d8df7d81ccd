"""The standard streams, which behave alike on every system, and what Ctrl-C prints."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper

import typer

INTERRUPTED = 130


@contextmanager
def standard_streams() -> Iterator[None]:
    """Files and pipes carry UTF-8, whatever the code page, and a failed write is an error."""
    encodings = [(sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")]
    for stream, encoding in encodings:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors="replace")
    try:
        yield
    finally:
        try:
            sys.stdout.flush()
        except OSError as error:
            with suppress(OSError):  # or Python would try again, and complain, as it exits
                sys.stdout.close()
            raise OSError(error.errno, error.strerror, "standard output") from None


@contextmanager
def on_interrupt(advice: str) -> Iterator[None]:
    """Decorates a command, to say what Ctrl-C leaves behind."""
    try:
        yield
    except KeyboardInterrupt:
        print(f"\nradassist: interrupted; {advice}", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None


def note(text: str) -> None:
    """A remark beside the result, which a pipeline must not take for part of it."""
    if text:
        typer.secho(text, err=True, dim=True)
