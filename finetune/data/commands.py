"""`radassist data`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.console import on_interrupt
from assistant.cli.options import Json, print_json
from assistant.errors import InputError
from assistant.files import writing
from finetune.commands import Data, Overrides, split_arguments

app = typer.Typer(
    help="Download, check and convert training data.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
)

RecipeName = Annotated[str, typer.Option(help="A shipped recipe's name, or a YAML file.")]


@app.command()
@on_interrupt("repeat the command to resume")
def download(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME]...",
            help="iu-xray, vqa-rad, slake, vqa-med-2019 or nih-cxr14.",
            show_default="all that the shipped recipes use",
        ),
    ] = None,
    to: Annotated[
        Path | None, typer.Option(help="Each set gets a folder in it.", show_default="./data")
    ] = None,
    accept_terms: Annotated[
        bool, typer.Option("--accept-terms", help="Accept each set's terms without being asked.")
    ] = False,
) -> None:
    """Fetch open data sets from their publishers. Run it again to resume."""
    from finetune.data import download as sets
    from finetune.data.catalogue import MIMIC_ADVICE
    from finetune.sources import data_folder

    root, chosen = to or data_folder(), sets.chosen_sets(names or [])
    missing = {name: entry for name, entry in chosen.items() if not sets.is_there(root / name)}
    for name, entry in missing.items():
        print(f"{name} ({entry.size}): {entry.title}\n  {entry.page}\n  Terms: {entry.terms}")
    sets.check_room(missing, root)
    # Every question comes before the first download, which can take hours.
    declined = [name for name in missing if not (accept_terms or _accepts(name))]
    for name, entry in chosen.items():
        if name in declined:
            print(f"{name}: skipped.")
            continue
        with writing(root / name):
            studies = sets.download(name, entry, root)
        print(f"{name}: {studies:,} studies in {root / name}.")
        if name in missing and entry.note:
            print(f"  {entry.note}")
    if not names:
        print(MIMIC_ADVICE)


@app.command()
@on_interrupt("the check is incomplete")
def check(
    overrides: Overrides = None,
    data: Data = None,
    recipe: RecipeName = "bundled",
    json: Json = False,
) -> None:
    """Count, and find bad images, over-long samples and leaks. Exit status 1: not ready."""
    from finetune.data.check import check_data
    from finetune.data.display import lines
    from finetune.recipe import load_recipe

    sources, fields = split_arguments(data, overrides)
    checkup = check_data(sources, load_recipe(recipe, fields))
    if json:
        print_json({"ready": not checkup.stops_training, **asdict(checkup)})
    else:
        print("\n".join(lines(checkup)))
    raise typer.Exit(int(checkup.stops_training))


@app.command()
@on_interrupt("no instruction set was written")
def instruct(
    out: Annotated[Path, typer.Option(help="A new .json or .jsonl file.")],
    overrides: Overrides = None,
    data: Data = None,
    recipe: RecipeName = "bundled",
    seed: Annotated[int, typer.Option(help="The same seed gives the same file.")] = 0,
    json: Json = False,
) -> None:
    """Write conversations about the training split as LLaVA-style JSON."""
    from finetune.data.instruct import write_instructions
    from finetune.recipe import load_recipe

    sources, fields = split_arguments(data, overrides)
    written = write_instructions(sources, load_recipe(recipe, fields), out, seed)
    if json:
        print_json(written)
        return
    print(
        f"Wrote {written['conversations']:,} conversations ({written['without_image']:,} without "
        f"an image) with {written['turns']:,} turns to {out}.\n"
        f"Left out {written['turns_left_out']:,} turns that teach only part of a reply, and "
        f"{written['studies_kept_out']:,} studies whose image another set holds out."
    )


def _accepts(name: str) -> bool:
    try:
        return typer.confirm(f"Accept the terms of {name} and download it?")
    except typer.Abort:
        raise InputError("the terms were not answered; in a script, pass --accept-terms") from None
