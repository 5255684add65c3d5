"""From a converted folder to a model that is ready."""

import hashlib
import json
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from .._chat_model import ChatModel
from .._encoder import Encoder
from .._shelf import Shelf
from .session import LOWER, MODEL, Memory, Network, open_session

_FACTS = "facts.json"
_tokenizers: dict[bytes, Tokenizer] = {}  # a multilingual one takes seconds to read, and models often have the same
_opener = ThreadPoolExecutor(1, thread_name_prefix="craig-opener")
_begun: dict[Path, Future[Any]] = {}


def write_facts(folder: Path, **facts: Any) -> None:
    (folder / _FACTS).write_text(json.dumps(facts), encoding="utf-8")


def open_encoder(folder: Path) -> Encoder:
    text = (folder / "tokenizer.json").read_bytes()
    if (name := hashlib.sha256(text).digest()) not in _tokenizers:
        _tokenizers[name] = Tokenizer.from_buffer(text)
    return Encoder(
        _tokenizers[name], Network(folder), shelf=Shelf(folder), **json.loads((folder / _FACTS).read_bytes())
    )


def begin(folder: Path) -> None:
    """ONNX Runtime arranges a chat model's weights for some seconds, and leaves Python free meanwhile."""
    if folder not in _begun:
        _begun[folder] = _opener.submit(lambda: [open_session(folder / half) for half in (LOWER, MODEL)])


def open_chat_model(folder: Path) -> ChatModel:
    begin(folder)
    halves = _begun.pop(folder)
    from transformers.tokenization_utils_tokenizers import TokenizersBackend

    tokenizer, facts = TokenizersBackend.from_pretrained(folder), json.loads((folder / _FACTS).read_bytes())
    blank = Memory(halves.result(), facts.pop("can_branch"))
    return ChatModel(tokenizer, blank, shelf=Shelf(folder), **facts)
