"""Calling any Haystack embedder, whether it takes a text or documents."""

from typing import Any

import numpy as np
from haystack import Document

from .._core.lifecycle import call_if_present
from ..errors import CraigError, ServiceError
from ._failures import hide_key
from .embedder import LocalEmbedder
from .local._hub import name_and_revision, revisions

_PROBE = "The pump in the cellar starts at six in the morning, and its filter is cleaned once a month."


def embed(embedder: Any, texts: list[str], *, queries: bool) -> list[list[float]]:
    """One vector per text."""
    try:
        if hasattr(embedder, "embed_texts"):
            vectors = embedder.embed_texts(texts, queries=queries)
        elif "documents" in embedder.__haystack_input__:
            documents = embedder.run(documents=[Document(content=text) for text in texts])["documents"]
            vectors = [document.embedding for document in documents]
        else:
            vectors = [embedder.run(text=text)["embedding"] for text in texts]
    except CraigError:
        raise
    except Exception as error:
        raise ServiceError(hide_key(f"The embedder {model_name(embedder)} failed: {error}", embedder)) from None
    if len(vectors) != len(texts) or not all(vector is not None and np.isfinite(vector).all() for vector in vectors):
        raise ServiceError(f"The embedder {model_name(embedder)} returned a missing or invalid vector.")
    return list(vectors)


def model_name(embedder: object) -> str:
    """The same for a model's text embedder and its document embedder."""
    fallback = type(embedder).__name__.replace("Text", "").replace("Document", "")
    model = str(getattr(embedder, "model", fallback))
    return name_and_revision(model)[0] if isinstance(embedder, LocalEmbedder) else model


def model_revision(embedder: object) -> str | None:
    """None where it is not known, as for a server's model."""
    return revisions(embedder.model).get(model_name(embedder)) if isinstance(embedder, LocalEmbedder) else None


def probe_vector(embedder: object) -> list[float]:
    """Of a fixed sentence. It tells apart the models that have one name and no revision."""
    call_if_present("warm_up", embedder)
    return embed(embedder, [_PROBE], queries=False)[0]


def cosine(first: list[float], second: list[float]) -> float:
    """0 where either vector is zero."""
    norms = float(np.linalg.norm(first) * np.linalg.norm(second))
    return float(np.dot(first, second)) / norms if norms else 0.0


def fits(embedder: Any, text: str) -> bool:
    """Whether the embedder reads the whole text, as far as it tells."""
    if hasattr(embedder, "fits"):
        return bool(embedder.fits(text))
    call_if_present("warm_up", embedder)
    model = getattr(getattr(embedder, "embedding_backend", None), "model", None)  # sentence-transformers
    return model is None or len(model.tokenizer(text, verbose=False)["input_ids"]) <= model.max_seq_length
