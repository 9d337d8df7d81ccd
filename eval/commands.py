"""The commands that measure quality. They import their work late, so that --help is quick."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.console import on_interrupt
from assistant.cli.options import Device, Json, LoadIn4bit, print_json
from assistant.errors import InputError

if TYPE_CHECKING:
    from eval.storage import Run

NO_MODEL = ("labeler", "contradictions")


class Split(StrEnum):
    TEST = "test"
    VALIDATION = "validation"


class Section(StrEnum):
    FINDINGS = "findings"
    IMPRESSION = "impression"
    BOTH = "both"


class NeuralMetric(StrEnum):
    BERTSCORE = "bertscore"
    CHEXBERT = "chexbert"
    RADGRAPH = "radgraph"


class Format(StrEnum):
    MARKDOWN = "markdown"
    LATEX = "latex"
    CSV = "csv"


Metrics = Annotated[
    list[NeuralMetric] | None,
    typer.Option("--metric", help="Add a report metric that downloads a model. May be repeated."),
]
Meteor = Annotated[
    bool | None,
    typer.Option(
        "--meteor/--no-meteor", help="By default it runs where Java is, on up to 4,000 reports."
    ),
]
Limit = Annotated[int | None, typer.Option(min=1, help="Take only a random sample this large.")]
Seed = Annotated[int, typer.Option(help="Fixes every random choice.")]
Predictions = Annotated[Path, typer.Argument(help="A run's folder, or a file of predictions.")]


@on_interrupt("repeat the command to resume")
def evaluate(
    benchmark: Annotated[
        str,
        typer.Argument(
            help="vqa-rad, slake, vqa-med-2019, iu-xray, mimic-cxr, nih-cxr14, findings, "
            "corrections, plain-language, impressions, contradictions, turns, gate, labeler, "
            "or your own file of questions or reports."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The run's folder. An interrupted run resumes.")],
    data: Annotated[Path | None, typer.Option(help="The data set's folder.")] = None,
    model: Annotated[
        str | None,
        typer.Option(help="A checkpoint's folder or hub id, or hf:ID for a transformers model."),
    ] = None,
    split: Annotated[Split, typer.Option(help="The split to score.")] = Split.TEST,
    limit: Limit = None,
    seed: Seed = 0,
    guarded: Annotated[
        bool | None,
        typer.Option(
            "--guarded/--unguarded",
            help="Apply the assistant's checks and let it decline. The default, except for VQA.",
        ),
    ] = None,
    section: Annotated[
        Section, typer.Option(help="The part of a report to score.")
    ] = Section.FINDINGS,
    indication: Annotated[
        bool, typer.Option("--indication", help="Show the model each study's indication.")
    ] = False,
    image_disjoint: Annotated[
        bool, typer.Option("--image-disjoint", help="Use a fixed split that shares no image.")
    ] = False,
    controls: Annotated[
        bool, typer.Option(help="Also score shuffled images and the baselines.")
    ] = True,
    metrics: Metrics = None,
    meteor: Meteor = None,
    batch_size: Annotated[int, typer.Option(min=1, help="Prompts decoded at once.")] = 16,
    device: Device = None,
    backend: Annotated[
        str | None, typer.Option(help="onnx, graphs, or torch, which has no 8-bit rounding.")
    ] = None,
    load_in_4bit: LoadIn4bit = False,
    as_json: Json = False,
) -> None:
    """Benchmark a model, with intervals, controls and a leak audit."""
    from eval import benchmarks, models
    from eval.models.rules import Rules
    from eval.run import ON_IMAGES, run

    selection = benchmarks.Selection(
        data=data,
        split=split.value,
        limit=limit,
        seed=seed,
        section=section.value,
        indication=indication,
        image_disjoint=image_disjoint,
    )
    chosen = benchmarks.load(benchmark, selection)
    _check_metrics(metrics, chosen.task)
    if model and model.startswith(models.HF_PREFIX) and (guarded or chosen.task not in ON_IMAGES):
        raise InputError(f"{model}: has no guard, and takes only questions, reports and findings")
    tested: models.Model = Rules()
    if chosen.task not in NO_MODEL:
        tested = models.load(
            model,
            guarded=chosen.task != "vqa" if guarded is None else guarded,
            batch_size=batch_size,
            device=device,
            backend=backend,
            load_in_4bit=load_in_4bit,
        )
    if finished := run(chosen, selection, tested, out, batch_size=batch_size, controls=controls):
        _finish(finished, out, metrics, meteor, device, as_json)


@on_interrupt("repeat the command to score the file")
def score(
    file: Annotated[
        Path,
        typer.Argument(
            help="JSON Lines or CSV with prediction and reference; for VQA also question and "
            "answer_type; optionally id and image. Or a run's folder."
        ),
    ],
    out: Annotated[
        Path | None, typer.Option(help="Also write the scores and their page to this folder.")
    ] = None,
    metrics: Metrics = None,
    meteor: Meteor = None,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Score any model's answers or reports."""
    from eval import predictions, storage

    run = predictions.load(file)
    _check_metrics(metrics, run.settings.task)
    if out:
        storage.claim(out, run.settings)
    _finish(run, out, metrics, meteor, device, as_json)


def table(
    runs: Annotated[list[Path], typer.Argument(help="Runs' folders or files of predictions.")],
    style: Annotated[Format, typer.Option("--format", help="How to write it.")] = Format.MARKDOWN,
    as_json: Json = False,
) -> None:
    """Set runs on the same items side by side, each with a paired test against the first."""
    from eval.comparison import compare
    from eval.display import formats, tables

    scores = compare(runs)
    if as_json:
        print_json(scores)
    elif style is Format.CSV:
        print(formats.as_csv(tables.comparison_as_numbers(scores)), end="")
    else:
        write = formats.as_latex if style is Format.LATEX else formats.as_markdown
        print(write(tables.comparison(scores)), end="")


def reader_sheet(
    run: Predictions,
    out: Annotated[Path, typer.Option(help="The sheet to write: .csv or .xlsx.")],
    limit: Limit = None,
    seed: Seed = 0,
) -> None:
    """Write a blank sheet on which readers count the errors in a run's reports."""
    from eval import predictions, readers

    count = readers.write_sheet(predictions.load(run), out, limit=limit, seed=seed)
    print(f"{out}: {count} reports to rate")


def reader_study(
    run: Predictions,
    sheets: Annotated[list[Path], typer.Argument(help="The filled sheets.")],
    as_json: Json = False,
) -> None:
    """Give the readers' error counts, and how well each metric agrees with them."""
    from eval import predictions, readers
    from eval.display.terminal import print_reader_study

    study = readers.analyse(predictions.load(run), sheets)
    (print_json if as_json else print_reader_study)(study)


def _check_metrics(metrics: list[NeuralMetric] | None, task: str) -> None:
    if metrics and task != "reports":
        raise InputError(f"--metric {metrics[0]}: scores only reports")


def _finish(
    run: "Run",
    out: Path | None,
    metrics: list[NeuralMetric] | None,
    meteor: bool | None,
    device: str | None,
    as_json: bool,
) -> None:
    from eval import storage
    from eval.display.terminal import print_result
    from eval.measures import measure
    from eval.results import score_run

    result = score_run(
        measure(run, list(map(str, metrics or [])), with_meteor=meteor, device=device)
    )
    if out:
        from eval.display.page import page

        storage.save(out, result.run.rows, result.as_json(), page(result))
    if as_json:
        print_json(result.as_json())
    else:
        print_result(result, out)
