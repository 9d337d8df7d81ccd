"""Options and output that commands share."""

import json
from typing import Annotated

import typer

Model = Annotated[
    str | None,
    typer.Option(help="A checkpoint folder or hub id.", show_default="the bundled checkpoint"),
]
Device = Annotated[
    str | None, typer.Option(help="cpu, cuda, cuda:1 or mps.", show_default="CUDA where present")
]
LoadIn4bit = Annotated[
    bool,
    typer.Option("--load-in-4bit", help="Quantise the decoder, for a large one on a small GPU."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False), flush=True)
