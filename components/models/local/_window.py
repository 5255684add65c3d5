"""An embedder's window, from its tokeniser's files alone."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ._hub import name_and_revision


def _file(model: str, name: str) -> str | None:
    from huggingface_hub import try_to_load_from_cache

    if (folder := Path(model).expanduser()).is_dir():
        return str(folder / name) if (folder / name).is_file() else None
    repository, revision = name_and_revision(model)
    try:
        found = try_to_load_from_cache(repository, name, revision=revision)
    except ValueError:  # a server's name for its model
        return None
    return found if isinstance(found, str) else None


def fits_without_loading(embedder: Any) -> Callable[[str], bool]:
    """Like `LocalEmbedder.fits`. Every text fits a model that is not on this machine."""
    model = str(getattr(embedder, "model", ""))
    tokens, settings = (_file(model, name) for name in ("tokenizer.json", "sentence_bert_config.json"))
    if not model or not tokens or not settings:
        return lambda _text: True
    from tokenizers import Tokenizer

    tokeniser = Tokenizer.from_file(tokens)
    tokeniser.no_truncation()
    tokeniser.no_padding()
    prefix = max(len(getattr(embedder, name, "")) for name in ("query_prefix", "document_prefix"))
    room = (json.loads(Path(settings).read_text(encoding="utf-8")).get("max_seq_length") or 512) - prefix - 2
    return lambda text: len(tokeniser.encode(text, add_special_tokens=False)) <= room
