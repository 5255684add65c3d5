"""Finding a model's files, in a folder, in the local cache or by download, and telling which revision they are."""

import contextlib
import functools
import hashlib
import json
import re
import sys
from pathlib import Path
from typing import Any

from ...errors import InputError, ServiceError

_WANTED = ["*.json", "*.safetensors", "*.model", "*.txt", "*.jinja"]
_UNWANTED = ["onnx/*", "openvino/*", "runs/*"]
# The default models, at the commits that were measured. `owner/name@revision` asks for another.
_PINNED = {
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7": "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": "1427fd652930e4ba29e8149678df786c240d8825",
    "ibm-granite/granite-3.3-2b-instruct": "707f574c62054322f6b5b04b6d075f0a8f05e0f0",
    "ibm-granite/granite-embedding-107m-multilingual": "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
_SAMPLES, _SAMPLE_BYTES = 512, 4096


def _is_folder(model: str) -> bool:
    return Path(model).expanduser().is_dir()


def name_and_revision(model: str) -> tuple[str, str | None]:
    """The revision is the one after `@`, else the pinned one, else None for the latest."""
    if _is_folder(model):
        return model, None
    name, _, revision = model.partition("@")
    return name, revision or _PINNED.get(name)


def is_default(model: str) -> bool:
    return model in _PINNED and not _is_folder(model)


def _is_whole(folder: Path) -> bool:
    """The hub's client knows of a missing file only if it has kept the model's listing, as older ones did not."""
    try:
        shards = [json.loads(index.read_bytes())["weight_map"] for index in folder.glob("*.safetensors.index.json")]
    except (OSError, ValueError, KeyError):
        return False
    weights = {name for files in shards for name in files.values()} or {"model.safetensors"}
    has_tokenizer = any(any(folder.glob(name)) for name in ("tokenizer.json", "*.model", "vocab.*"))
    return has_tokenizer and all((folder / name).is_file() for name in ("config.json", *weights))


def _snapshot(model: str, **how: Any) -> Any:
    from huggingface_hub import snapshot_download

    name, revision = name_and_revision(model)
    return snapshot_download(name, revision=revision, allow_patterns=_WANTED, ignore_patterns=_UNWANTED, **how)


def find_here(model: str) -> Path | None:
    """The model's folder, if it is on this machine."""
    if _is_folder(model):
        return Path(model).expanduser()
    if model.startswith(("/", ".", "~")):
        raise InputError(f"There is no model folder {model}. Give an existing folder or a Hugging Face model name.")
    from huggingface_hub.errors import HFValidationError, LocalEntryNotFoundError

    try:
        folder = Path(_snapshot(model, local_files_only=True))
    except HFValidationError:
        raise InputError(f"'{model}' is neither a folder nor a Hugging Face model name (owner/name).") from None
    except LocalEntryNotFoundError:
        return None
    return folder if _is_whole(folder) else None


@functools.cache
def locate(model: str) -> Path:
    """The model's folder. The network is used only when the cache lacks it."""
    if folder := find_here(model):
        return folder
    from huggingface_hub.utils.tqdm import disable_progress_bars

    try:
        with disable_progress_bars():
            files = _snapshot(model, dry_run=True)
        size = sum(file.file_size or 0 for file in files if file.will_download)
        print(f"Downloading {model} ({size / 1e6:,.0f} MB), needed once.", file=sys.stderr)
        return Path(_snapshot(model))
    except Exception as error:
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0]
        raise ServiceError(
            f"The model {model} is not on this machine, or only in part, and could not be downloaded. "
            f"Check its name and the network, or give a local folder. ({cause})"
        ) from None


def _weights_digest(folder: Path) -> str:
    """From samples spread over each file, so that a large model takes no longer than a small one."""
    found = hashlib.sha256()
    for file in sorted(folder.rglob("*.safetensors")):
        size = file.stat().st_size
        with file.open("rb") as weights:
            for start in range(0, size, max(_SAMPLE_BYTES, size // _SAMPLES)):
                weights.seek(start)
                found.update(weights.read(_SAMPLE_BYTES))
    return found.hexdigest()[:16]


@functools.cache
def _revision(model: str) -> str:
    if _is_folder(model):
        return _weights_digest(Path(model).expanduser())
    asked = name_and_revision(model)[1] or ""
    return asked if re.fullmatch(r"[0-9a-f]{40}", asked) else locate(model).name  # the cache names it after the commit


def revisions(*models: str) -> dict[str, str]:
    """Each model's commit, or for a folder a digest of its weights. One that cannot be had is left out."""
    found = {}
    for model in models:
        with contextlib.suppress(ServiceError, OSError):
            found[name_and_revision(model)[0]] = _revision(model)
    return found
