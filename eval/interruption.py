"""Say what Ctrl-C leaves behind."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

RESUMES = "repeat the command to resume"


@contextmanager
def on_interrupt(advice: str) -> Iterator[None]:
    """Decorates a command."""
    try:
        yield
    except KeyboardInterrupt:
        print(f"\nradassist: interrupted; {advice}", file=sys.stderr)
        raise typer.Exit(130) from None
