"""What a server tells of the weights behind a model's name."""

import json
from typing import Any
from urllib.parse import urlsplit

import httpx

from ..._core.digest import digest
from ...connections import RetryPolicy
from ._http import read_text, send
from ._openai import completions_url, key_headers

_SECONDS = 10
# vLLM names the folder, llama.cpp gives sizes, and Ollama a digest. `created` is mostly the time of the request.
_OF_THE_WEIGHTS = ("root", "parent", "digest", "n_params", "n_embd", "n_vocab", "size")


async def _facts(url: str, headers: dict[str, str], model: str) -> dict[str, Any]:
    async def fetch() -> str:
        async with send(url, headers) as response:
            return await read_text(response)

    try:
        listing = json.loads(await RetryPolicy(_SECONDS, retries=1).call_async(fetch))
        entries = listing.get("data") or listing["models"]
        named = [entry for entry in entries if entry.get("id", entry.get("name")) in (model, f"{model}:latest")]
        (entry,) = named or entries  # llama.cpp answers to any name
        return {name: value for name in _OF_THE_WEIGHTS if (value := (entry | entry.get("meta", {})).get(name))}
    except (httpx.HTTPError, TimeoutError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


async def listed_weights(generator: Any) -> str | None:
    """A digest, or None where the generator's server tells nothing. Call on the private loop."""
    if not isinstance(base := getattr(generator, "url", None) or getattr(generator, "api_base_url", None), str):
        return None
    secret, address = getattr(generator, "api_key", None), urlsplit(completions_url(base))
    key = secret.resolve_value() if hasattr(secret, "resolve_value") else None  # type: ignore[union-attr]
    headers, folder = key_headers((key or "").strip(), base), address.path.removesuffix("/chat/completions")
    for path in (f"{folder}/models", f"{folder.removesuffix('/v1')}/api/tags"):
        if facts := await _facts(address._replace(path=path).geturl(), headers, str(getattr(generator, "model", ""))):
            return digest(facts)
    return None
