"""A training run from records to a sealed checkpoint. Each phase is kept, so a rerun resumes."""

import ctypes
import logging
import os
import platform
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import datasets
import torch
from accelerate import Accelerator, InitProcessGroupKwargs
from safetensors.torch import load_file

from assistant.chat.findings import Finding
from assistant.corpora import Record
from assistant.errors import InputError
from assistant.model.checkpoint import ADAPTER, ENCODER, HEAD, Checkpoint
from assistant.model.decoder import load_tokenizer, plain_tokenizer
from assistant.model.encoder import Encoder
from assistant.model.hub import pinned
from assistant.model.network import Network, choose_device, fastest_dtype, load_head
from assistant.model.prompt import Prompter, PromptFormat
from assistant.model.room import check_room
from assistant.progress import is_first_process
from finetune.adapter import Adaptation, adapt
from finetune.align import align
from finetune.corpus import Corpus
from finetune.features import FeatureStore
from finetune.head import FittedHead, fit_head
from finetune.instruct.builder import Builder
from finetune.packing import Packer, evened, pictures_of
from finetune.pictures import Picture
from finetune.recipe import Continuation, Mix, Recipe, Stage
from finetune.rehearsal import own_mix, rehearsed
from finetune.trainer import Trainer
from finetune.workspace import State, Workspace

STANDARDIZING_IMAGES = 2_000
VALIDATION_SHARE = 0.06

log = logging.getLogger(__name__)
datasets.disable_progress_bars()


class Run:
    def __init__(
        self,
        recipe: Recipe,
        records: Sequence[Record],
        out: Path,
        *,
        start: Checkpoint | None = None,
        max_steps: int | None = None,
        device: str | None = None,
    ) -> None:
        self.workspace = Workspace(out)
        self.start, self.max_steps = start, max_steps
        settings = recipe.training
        where = choose_device(device)
        dtypes = {"auto": fastest_dtype(where), "fp32": torch.float32, "bf16": torch.bfloat16}
        self.dtype = dtypes[settings.precision]
        if where.index is not None:
            os.environ["ACCELERATE_TORCH_DEVICE"] = str(where)
        if not is_first_process():
            logging.getLogger("finetune").setLevel(logging.WARNING)
        self.accelerator = _accelerator(where, self.dtype)
        _keep_freed_memory()
        recipe = _continued(recipe, start) if start else recipe
        check_room(recipe.decoder, self.accelerator.device, self.dtype, training=True)
        self.recipe = recipe = _pinned(recipe)

        with self.accelerator.main_process_first():
            self.workspace.folder.mkdir(parents=True, exist_ok=True)
            cache = settings.cache_dir or self.workspace.folder / "cache"
            self.corpus = Corpus.of(records, cache)
            if not self.corpus.train:
                raise InputError("the data has nothing in its training split")
            self.workspace.claim(
                {
                    "recipe": recipe.model_dump(mode="json"),
                    "data": {name: each.digest for name, each in self.corpus.summaries.items()},
                    "--from": start and start.digest,
                    "--max-steps": max_steps,
                }
            )
        adapted = self._adapt()
        with self._first_process_first():
            encoder = Encoder(recipe.encoder, adapted.adapter).to(self.accelerator.device)
            self.store = FeatureStore(encoder, cache)
            folder = self.workspace.once("head", partial(self._fit_head, adapted))
            self.head = FittedHead.load(folder, encoder)
        self._findings: dict[Path, dict[str, Finding] | None] = {}
        torch.manual_seed(settings.seed)
        self.network = self._network()
        tokenizer = load_tokenizer(recipe.decoder)
        form = start.manifest.prompt if start else PromptFormat.of(recipe.decoder, tokenizer)
        self.prompter = Prompter(form, plain_tokenizer(tokenizer))

    def train(self) -> State:
        settings, state = self.recipe.training, self.workspace.load()
        trainer = Trainer(
            self.network, self.store, self.accelerator, settings, self.workspace, state
        )
        if state.weights:
            log.info("Resuming stage %d after step %d.", state.stage + 1, state.step)
            trainer.load(state.weights)
        elif not self.start:
            self._warm_up_projector()
        stages = self.recipe.stages
        for number, stage in list(enumerate(stages))[state.stage :]:
            if number > state.stage:
                state.stage, state.step, state.best_figures, state.best_weights = number, 0, {}, {}
            with self._first_process_first():
                folder = self.workspace.once(f"stage{number}", partial(self._write_rows, stage))
                rows, validation = _read_rows(folder / "train"), _read_rows(folder / "validation")
                steps = -(-len(rows) // settings.rows_per_step)
                if self.max_steps is not None:
                    # The steps are shared out, so that a short trial meets every stage.
                    steps = min(steps, (self.max_steps + number) // len(stages))
                if steps:
                    used: Any = islice(rows, steps * settings.rows_per_step)
                    self.store.fill([each for row in used for each in pictures_of(row)])
            if steps:
                trainer.train(stage, rows, list(validation), steps)
        if not state.curves:
            raise InputError("the data has no question, conversation or report for this recipe")
        return state

    def findings_of(self, record: Record) -> dict[str, Finding] | None:
        if not self.head.spec.findings:
            return None
        picture = Picture(record.images[0])
        if picture.path not in self._findings:
            self.store.fill([picture])
            mark = self.corpus.fingerprints.get(picture.path, b"")
            self._findings[picture.path] = self.head.findings(self.store.get([picture])[0], mark)
        return self._findings[picture.path]

    @contextmanager
    def _first_process_first(self) -> Iterator[None]:
        """While the others wait, it has their cores too."""
        threads = torch.get_num_threads()
        with self.accelerator.main_process_first():
            torch.set_num_threads(threads * int(os.environ.get("LOCAL_WORLD_SIZE", 1)))
            try:
                yield
            finally:
                torch.set_num_threads(threads)

    def _adapt(self) -> Adaptation:
        recipe = self.recipe
        if self.start:
            return Adaptation(load_file(self.start.folder / ENCODER), {})
        if not recipe.adapter:
            return Adaptation({}, {})
        return adapt(
            Encoder(recipe.encoder).to(self.accelerator.device),
            self.corpus.train,
            recipe.adapter,
            self.workspace,
            seed=recipe.training.seed,
            max_steps=self.max_steps,
        )

    def _fit_head(self, adapted: Adaptation, folder: Path) -> None:
        start = None
        if self.start:
            module = load_head(self.start.folder / HEAD, self.store.encoder)
            start = FittedHead(module, self.start.manifest.head)
        log.info("Fitting the head.")
        recipe, seed = self.recipe.head, self.recipe.training.seed
        fit_head(
            self.corpus, self.store, recipe, seed=seed, start=start, probes=adapted.probes
        ).save(folder)

    def _network(self) -> Network:
        device, recipe = self.accelerator.device, self.recipe
        network = Network(
            self.store.encoder,
            self.head.module,
            recipe.projector,
            recipe.decoder,
            device=device,
            dtype=self.dtype,
            adapter=self.start.folder / ADAPTER if self.start else None,
        )
        if self.start:
            network.load_projector(self.start)
        if device.type == "cpu" and self.dtype == torch.bfloat16:
            # There the fused attention is slower than plain matrix products.
            network.decoder.get_base_model().set_attn_implementation("eager")
        network.vision.projector.dropout.p = recipe.training.feature_dropout
        return network

    def _warm_up_projector(self) -> None:
        records = [each for each in self.corpus.train if each.questions] or self.corpus.train
        sample = records[:: -(-len(records) // STANDARDIZING_IMAGES)]
        pictures = [Picture(record.images[0]) for record in sample]
        with self._first_process_first():
            self.store.fill(pictures)
        self.network.vision.projector.standardize_to(self.store.get(pictures))
        epochs = self.recipe.training.align_epochs if self.max_steps is None else 0
        align(self.network, self.store, self.prompter.tokenizer, self.corpus.train, epochs)

    def _write_rows(self, stage: Stage, folder: Path) -> None:
        settings = self.recipe.training
        packer = Packer(
            self.prompter,
            self.recipe.encoder.tokens,
            settings.row_tokens,
            self.network.decoder.config.max_position_embeddings,
        )
        seed = f"{settings.seed} {stage.name}"
        mix: Mix = stage
        if self.start and isinstance(stage, Continuation):
            dialogues = rehearsed(self, self.start, stage, seed)
            mix = own_mix(self.corpus.train, stage)
        else:
            dialogues = Builder(self.corpus.train, self.findings_of, seed).build(stage)
        held_out = Builder(self.corpus.validation, self.findings_of, f"{seed} validation")
        parts: dict[str, Callable[[], Any]] = {
            "train": lambda: evened(packer.pack(dialogues), settings.rows_per_step),
            "validation": lambda: islice(
                packer.pack(held_out.build(_sampled(mix))), settings.validation_rows
            ),
        }
        for name, rows in parts.items():
            if listed := list(rows()):
                datasets.Dataset.from_list(listed).save_to_disk(folder / name)
                tokens = sum(len(row["tokens"]) for row in listed)
                log.info("%s, %s: %d rows, %d tokens.", stage.name, name, len(listed), tokens)


def _accelerator(device: torch.device, dtype: torch.dtype) -> Accelerator:
    on_cpu, several = device.type == "cpu", int(os.environ.get("WORLD_SIZE", 1)) > 1
    # The other processes wait while the first fits the head.
    patience = InitProcessGroupKwargs("gloo" if on_cpu else "nccl", timeout=timedelta(days=1))
    precision = "bf16" if dtype == torch.bfloat16 else "no"
    return Accelerator(cpu=on_cpu, mixed_precision=precision, kwargs_handlers=[patience] * several)


def _read_rows(folder: Path) -> Any:
    return datasets.Dataset.load_from_disk(folder) if folder.exists() else []


def _pinned(recipe: Recipe) -> Recipe:
    bases = {"encoder": recipe.encoder, "decoder": recipe.decoder}
    return recipe.model_copy(update={role: pinned(spec) for role, spec in bases.items()})


def _continued(recipe: Recipe, start: Checkpoint) -> Recipe:
    """The recipe with the architecture of the checkpoint that it continues."""
    manifest = start.manifest
    quantized = {"load_in_4bit": recipe.decoder.load_in_4bit}
    training, stage = recipe.training, recipe.continuation
    if stage and stage.rows_per_step:
        training = training.model_copy(update={"rows_per_step": stage.rows_per_step})
    return recipe.model_copy(
        update={
            "training": training,
            "adapter": None,
            "encoder": manifest.encoder,
            "projector": manifest.projector,
            "decoder": manifest.decoder.model_copy(update=quantized),
            "history_turns": manifest.history_turns,
            "licence": manifest.licence,
            "stages": (stage,) if stage else recipe.stages,
        }
    )


def _sampled(mix: Mix) -> Mix:
    """The same tasks in a size for validation."""
    return Mix(
        passes={name: min(passes, 1) for name, passes in mix.passes.items()},
        own_passes=min(mix.own_passes, 1),
        examples={task: round(count * VALIDATION_SHARE) for task, count in mix.examples.items()},
    )


def _keep_freed_memory() -> None:
    """glibc hands large blocks back at once, and faulting them in again slows a CPU by a fifth."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        for option in (trim_threshold, mmap_threshold):
            ctypes.CDLL(None).mallopt(option, 2**30)
