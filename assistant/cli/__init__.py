"""The `radassist` command."""

import logging
import os
import sys
from importlib.metadata import entry_points, version
from typing import Annotated

import typer

from assistant.cli import archive, serve, study
from assistant.cli.console import standard_streams
from assistant.errors import InputError

PLUGINS = "radassist.commands"


def build_app(command: str | None = None) -> typer.Typer:
    """The application; with a built-in `command`, no plug-in is even imported."""
    app = typer.Typer(
        help="A conversational radiology assistant. Research software, not a medical device.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # its tracebacks print locals, which can hold patient data
        rich_markup_mode=None,
        callback=_options,
    )
    built_in = (serve.serve, study.report, study.ask, study.chat, study.correct, study.simplify)
    commands = {each.__name__: each for each in (*built_in, archive.batch, archive.index)}
    if command not in commands:
        commands |= {entry.name: entry.load() for entry in entry_points(group=PLUGINS)}
    for name, each in commands.items():
        if isinstance(each, typer.Typer):
            app.add_typer(each, name=name)
        else:
            app.command(name)(each)
    return app


def main() -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    for package in ("assistant", "eval", "finetune"):
        logging.getLogger(package).setLevel(logging.INFO)
    logging.basicConfig(format="%(message)s")
    try:
        with standard_streams():
            build_app(next(iter(sys.argv[1:]), None))()
    except InputError as error:
        _fail(str(error), 2)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 1)


def _fail(message: str, status: int) -> None:
    print(f"radassist: {' '.join(message.splitlines())}", file=sys.stderr)
    sys.exit(status)


def _print_version(asked: bool) -> None:
    if asked:
        print(version("radassist"))
        raise typer.Exit


def _options(
    _: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass
