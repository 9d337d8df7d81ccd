"""The training loop of one stage."""

import logging
import math
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

import torch
from accelerate import Accelerator
from datasets import Dataset
from torch import Tensor, nn

from assistant.errors import InputError
from assistant.model.network import Network
from assistant.progress import bar
from finetune.curves import write_curves
from finetune.features import FeatureStore
from finetune.loss import row_logits, token_losses, validate
from finetune.packing import Row
from finetune.recipe import Stage, Training
from finetune.workspace import State, Workspace

MAX_GRADIENT_NORM = 1.0

log = logging.getLogger(__name__)


@dataclass
class Trainer:
    network: Network
    store: FeatureStore
    accelerator: Accelerator
    settings: Training
    workspace: Workspace
    state: State

    def __post_init__(self) -> None:
        self.weights = {n: p for n, p in self.network.named_parameters() if p.requires_grad}
        if self.settings.gradient_checkpointing:
            self.network.decoder.activation_checkpointing_enable({"use_reentrant": False})
        if self.settings.compile:
            for layer in self.network.decoder.get_decoder().layers:
                layer.compile(dynamic=True)
            torch.compiler.set_stance("force_eager")

    def _compiling(self) -> AbstractContextManager[object]:
        """Only training steps are compiled: validation and generation would each compile anew."""
        return torch.compiler.set_stance("default") if self.settings.compile else nullcontext()

    def load(self, weights: dict[str, Tensor]) -> None:
        self.network.load_state_dict(weights, strict=False)

    def snapshot(self) -> dict[str, Tensor]:
        """All that training changes."""
        buffers = self.network.vision.projector.named_buffers(prefix="vision.projector")
        return {n: t.detach().cpu().clone() for n, t in (self.weights | dict(buffers)).items()}

    def train(self, stage: Stage, rows: Dataset, validation: Sequence[Row], steps: int) -> None:
        """Run from where `state` stands to the stage's last step."""
        state, settings = self.state, self.settings
        optimizer = self._optimizer(stage)
        if state.step:
            optimizer.load_state_dict(state.optimizer)
        rates = stage.projector_learning_rate, stage.learning_rate
        # A constant divisor weighs each token alike, whatever else is in its step.
        targets = sum(map(len, rows["targets"])) / len(rows) * settings.rows_per_step
        with bar(f"Training ({stage.name})", steps, initial=state.step) as progress:
            while state.step < steps:
                for group, rate in zip(optimizer.param_groups, rates, strict=True):
                    group["lr"] = rate * _schedule(stage, state.step, steps)
                with self._compiling():
                    loss = self._step(optimizer, rows, targets)
                state.step += 1
                state.curves.append({"step": len(state.curves) + 1, "training loss": loss})
                last = state.step == steps
                if last or state.step % settings.validate_every == 0:
                    self._validate(validation, keep=not stage.keep_best)
                if last or state.step % settings.save_every == 0:
                    state.weights, state.optimizer = self.snapshot(), optimizer.state_dict()
                    if self.accelerator.is_main_process:
                        self.workspace.save(state)
                        write_curves(state.curves, self.workspace.out)
                progress.set_postfix(loss=f"{loss:.3f}", refresh=False)
                progress.update()
        self.load(state.best_weights)

    def _optimizer(self, stage: Stage) -> torch.optim.Optimizer:
        projector = [p for n, p in self.weights.items() if n.startswith("vision.")]
        adapter = [p for n, p in self.weights.items() if n.startswith("decoder.")]
        for weight in adapter:
            weight.requires_grad_(stage.train_adapter)
        groups = [{"params": projector}, {"params": adapter}]
        return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    def _step(self, optimizer: torch.optim.Optimizer, rows: Dataset, targets: float) -> float:
        accelerator, size = self.accelerator, self.settings.rows_per_step
        numbers = range(self.state.step * size, min((self.state.step + 1) * size, len(rows)))
        self.network.decoder.train()
        self.network.vision.projector.train()
        trained = [weight for weight in self.weights.values() if weight.requires_grad]
        for weight in trained:
            weight.grad = torch.zeros_like(weight)
        totals = torch.zeros(2, device=accelerator.device)
        own = numbers[accelerator.process_index :: accelerator.num_processes]
        together = 1 if accelerator.device.type == "cpu" else self.settings.rows_per_gpu_pass
        for at in range(0, len(own), together):
            # Seeded by the row, dropout is the same after a resume and on any process.
            torch.manual_seed(hash((self.settings.seed, self.state.stage, own[at])))
            batch: list[Any] = [rows[number] for number in own[at : at + together]]
            with accelerator.autocast():
                losses = token_losses(row_logits(self.network, self.store, batch), batch)
            if losses.requires_grad:  # a row with no image has nothing for the projector alone
                accelerator.backward(losses.sum() / targets)
            totals += torch.stack([losses.detach().sum(), totals.new_tensor(len(losses))])
        if accelerator.num_processes > 1:
            totals = self._add_up([weight.grad for weight in trained], totals)
        loss = float(totals[0] / totals[1])
        norm = float(nn.utils.clip_grad_norm_(trained, MAX_GRADIENT_NORM))
        if not (math.isfinite(loss) and math.isfinite(norm)):
            raise InputError(
                f"training stopped at step {self.state.step + 1}: the loss is {loss} and the "
                f"gradient's norm {norm}. Lower the learning rate, or set training.precision=fp32."
            )
        optimizer.step()
        return loss

    def _add_up(self, gradients: list[Any], totals: Tensor) -> Tensor:
        """Sum over the processes in one message. Unlike DDP, this lets some have no row to run."""
        joined = self.accelerator.reduce(nn.utils.parameters_to_vector([*gradients, totals]), "sum")
        nn.utils.vector_to_parameters(joined, [*gradients, totals])
        return totals

    def _validate(self, rows: Sequence[Row], *, keep: bool) -> None:
        self.network.eval()
        with self.accelerator.autocast():
            figures = validate(self.network, self.store, rows)
        if not figures:
            return
        state = self.state
        state.curves[-1] |= {f"validation {name}": value for name, value in figures.items()}
        log.info("Step %d: %s", state.step, ", ".join(f"{n} {v:.3f}" for n, v in figures.items()))
        if keep or figures["loss"] < state.best_figures.get("loss", math.inf):
            state.best_figures, state.best_weights = figures, self.snapshot()


def _schedule(stage: Stage, step: int, steps: int) -> float:
    rising = (step + 1) / max(stage.warmup * steps, 1)
    falling = (steps - step) / max(stage.decay * steps, 1)
    return min(1, rising, falling)
