"""Find a base model's files, downloading them on first use."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from huggingface_hub import constants, list_repo_files, snapshot_download
from huggingface_hub.file_download import repo_folder_name
from huggingface_hub.utils.tqdm import disable_progress_bars

from assistant.errors import InputError
from assistant.model.spec import BaseModelSpec

Model = TypeVar("Model", bound=BaseModelSpec)

SMALL_FILES = ("*.json", "*.model", "*.txt", "*.jinja")
RECEIPT = ".radassist-complete"
NOT_WEIGHTS = ("training_args.bin",)
DAY = 86_400

# Users of a slow mirror set a huge timeout, and above 24 days the hub's HTTP client overflows.
constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, DAY)


def fetch(model: BaseModelSpec) -> Path:
    """The folder that holds the model. A complete pinned copy is used with no request."""
    if Path(model.name).is_dir():
        return Path(model.name)
    if model.revision and _receipt(model.name, model.revision).exists():
        return _repository(model.name) / "snapshots" / model.revision
    folder = download(model.name, model.revision)
    _receipt(model.name, folder.name).touch()
    return folder


def pinned(model: Model) -> Model:
    """The same model, named so that it is found again later and from any folder."""
    if Path(model.name).is_dir():
        return model.model_copy(update={"name": str(Path(model.name).resolve())})
    return model.model_copy(update={"revision": fetch(model).name})


def fetch_config(model: BaseModelSpec) -> Path:
    """A folder that holds the model's `config.json`, without waiting for its weights."""
    if Path(model.name).is_dir() or (
        model.revision and _receipt(model.name, model.revision).exists()
    ):
        return fetch(model)
    return download(model.name, model.revision, files=["config.json"])


def download(name: str, revision: str | None = None, *, files: list[str] | None = None) -> Path:
    """Download a repository's named files, else its configuration and one copy of its weights."""
    try:
        wanted = files or _needed(list_repo_files(name, revision=revision))
        _check_disk(name, revision, wanted)
        return Path(snapshot_download(name, revision=revision, allow_patterns=wanted))
    except InputError:
        raise
    except Exception as error:
        # The hub's errors come from three libraries and share no base class.
        with suppress(Exception):
            folder = Path(snapshot_download(name, revision=revision, local_files_only=True))
            if all((folder / file).exists() for file in files or [RECEIPT]):
                return folder
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise InputError(
            f"{name}: not a local folder, not in the model cache, and it can't be downloaded from "
            f"huggingface.co ({cause}). The first run needs a network connection."
        ) from error


def _check_disk(name: str, revision: str | None, wanted: list[str]) -> None:
    with disable_progress_bars():
        planned = snapshot_download(name, revision=revision, allow_patterns=wanted, dry_run=True)
    needed = sum(file.file_size or 0 for file in planned if file.will_download)
    cache = Path(constants.HF_HUB_CACHE)
    cache.mkdir(parents=True, exist_ok=True)
    if needed > (free := shutil.disk_usage(cache).free):
        raise InputError(
            f"{name}: its download takes {needed / 1e9:.1f} GB and {cache} has {free / 1e9:.1f} GB "
            "free; set HF_HOME to a larger disk"
        )


def _needed(files: list[str]) -> list[str]:
    top = [Path(file) for file in files if "/" not in file and file not in NOT_WEIGHTS]
    suffix = ".safetensors" if any(file.suffix == ".safetensors" for file in top) else ".bin"
    patterns = (*SMALL_FILES, f"*{suffix}", "open_clip_pytorch_model.bin")
    return [file.name for file in top if any(file.match(pattern) for pattern in patterns)]


def _repository(name: str) -> Path:
    return Path(constants.HF_HUB_CACHE) / repo_folder_name(repo_id=name, repo_type="model")


def _receipt(name: str, revision: str) -> Path:
    # The hub's cache doesn't say whether a snapshot is whole or was interrupted.
    return _repository(name) / "snapshots" / revision / RECEIPT
