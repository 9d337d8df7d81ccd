"""A recipe: everything that decides a training run, read from YAML and checked."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, ValidationError

from assistant.corpora.tables import read_text
from assistant.errors import InputError, invalid
from assistant.model.spec import DecoderSpec, EncoderSpec, ProjectorSpec, Spec

SHIPPED = Path(__file__).parent / "recipes"

Task = Literal["report", "finding", "request", "correction", "plain", "impression"]


class AdapterRecipe(Spec):
    """Low-rank changes that fit the encoder to the training images before it is frozen."""

    rank: PositiveInt = 16
    epochs: PositiveInt = 12
    batch: PositiveInt = 96
    learning_rate: float = Field(default=1e-3, gt=0)
    tag_weight: NonNegativeFloat = 0.2
    """How much a word of a report or an answer counts, against a labelled finding."""
    jitter: NonNegativeFloat = 1.0
    folds: int = Field(default=5, ge=2)
    max_images: PositiveInt = 20_000


class HeadRecipe(Spec):
    calibrate_on: tuple[str, ...] = ()
    """The data sets whose out-of-fold scores set probabilities and cuts. Left out: all."""
    weight_of_others: float = Field(default=0.5, gt=0)
    """How much a film of any other data set counts in the fit."""
    never_absent: tuple[str, ...] = ("pneumothorax",)
    components: PositiveInt = 1024
    ridge: float = Field(default=8.0, gt=0)
    drift_penalty: NonNegativeFloat = 4.0
    """How much a score that moves when a film is saved anew costs, against one that is wrong."""
    altered_copies: NonNegativeInt = 450
    """How many resaved films, disoriented films, laterals and non-radiographs the fit sees."""
    max_images: PositiveInt = 20_000


class Mix(Spec):
    """What a stage trains on."""

    passes: dict[str, NonNegativeFloat] = {}
    """How often each data set's questions are seen. `set/kind` scales one kind of question."""
    own_passes: NonNegativeFloat = 0
    """The same for files of your own, and for reports when the checkpoint has no head."""
    examples: dict[Task, NonNegativeInt] = {}
    """How many examples of each generated task."""
    shifted_copies: NonNegativeInt = 0
    """Questions that are seen more than once also get up to this many reframed images."""


class Stage(Mix):
    name: str
    train_adapter: bool = True
    """False trains the projector alone."""
    learning_rate: float = Field(gt=0)
    projector_learning_rate: float = Field(gt=0)
    warmup: float = Field(default=0.03, ge=0, le=1)
    """The share of the steps over which the rates rise."""
    decay: float = Field(default=1.0, ge=0, le=1)
    """The share of the steps, at the end, over which they fall to zero."""
    keep_best: bool = True
    """End with the weights that had the lowest validation loss, rather than the last."""


class Continuation(Stage):
    """The one stage that runs, instead of the others, with `--from`."""

    rehearsal: NonNegativeFloat = 0.5
    """Turns of the earlier tasks for each turn of the new data."""
    rows_per_step: PositiveInt | None = None
    """Left out, it is `training.rows_per_step`."""


class Training(Spec):
    seed: int = 0
    row_tokens: PositiveInt = 1024
    """Conversations are packed into rows of at least this many tokens."""
    rows_per_step: PositiveInt = 8
    """Gradients accumulate over these rows, shared among the processes."""
    rows_per_gpu_pass: PositiveInt = 1
    """How many of them a GPU runs at once. A small decoder needs many to keep it busy."""
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    gradient_checkpointing: bool = False
    compile: bool = False
    feature_dropout: float = Field(default=0.0, ge=0, lt=1)
    align_epochs: NonNegativeInt = 0
    """Passes of a quick warm-up that points image tokens at the words of the answers."""
    validate_every: PositiveInt = 200
    validation_rows: PositiveInt = 32
    save_every: PositiveInt = 25
    calibration_questions: NonNegativeInt = 2_000
    sample_replies: NonNegativeInt = 100
    """How many drafts the finished model writes, for decoding to draft from."""
    cache_dir: Path | None = None
    """Where features are cached. Left out, in the run's folder, and removed when it ends."""


class Recipe(Spec):
    licence: str = "Not stated: see the terms of the base models and of the training data."
    encoder: EncoderSpec
    adapter: AdapterRecipe | None = None
    projector: ProjectorSpec = ProjectorSpec()
    decoder: DecoderSpec
    history_turns: NonNegativeInt = 1
    head: HeadRecipe = HeadRecipe()
    datasets: tuple[str, ...] = ()
    """The named data sets to look for in each `--data` folder."""
    columns: dict[str, str] = {}
    """For `hf:` data: our column name to theirs."""
    stages: tuple[Stage, ...] = Field(min_length=1)
    continuation: Continuation | None = None
    training: Training = Training()


def shipped() -> list[str]:
    return sorted(file.stem for file in SHIPPED.glob("*.yaml"))


def load_recipe(name: str, overrides: Sequence[str] = ()) -> Recipe:
    """Read a shipped recipe or a YAML file, then apply overrides such as `stages.0.decay=0.5`."""
    fields = _fields(name, Path(), ())
    for override in overrides:
        path, _, value = override.partition("=")
        *parents, key = path.split(".")
        try:
            target = fields
            for part in parents:
                target = (
                    target[int(part)] if isinstance(target, list) else target.setdefault(part, {})
                )
            target[int(key) if isinstance(target, list) else key] = _parse(value, override)
        except (ValueError, IndexError, AttributeError, TypeError) as error:
            raise InputError(
                f"{override}: the recipe has no such field, or it is not YAML"
            ) from error
    try:
        return Recipe.model_validate(fields)
    except ValidationError as error:
        raise invalid(f"recipe {name}", error) from error


def _fields(name: str, folder: Path, extended_by: tuple[Path, ...]) -> Any:
    file = SHIPPED / f"{name}.yaml" if name in shipped() else (folder / name).resolve()
    if not file.is_file():
        raise InputError(f"{name}: not a file, nor a shipped recipe ({', '.join(shipped())})")
    if file in extended_by:
        raise InputError(f"{file}: the recipe extends itself")
    fields = _parse(read_text(file), file)
    if not isinstance(fields, dict):
        raise InputError(f"{file}: a recipe is a YAML mapping")
    if parent := fields.pop("extends", None):
        return _merged(_fields(str(parent), file.parent, (*extended_by, file)), fields)
    return fields


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}


def _parse(text: str, source: object) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise InputError(f"{source}: not valid YAML ({' '.join(str(error).split())})") from error
