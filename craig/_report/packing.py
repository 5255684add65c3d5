"""A large report opens with its first rows. The others are compressed, and the browser unpacks them afterwards."""

import base64
import gzip
import itertools
import json
from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup

PAGE = 100  # rows, as in view.js
_PLAIN_CHARACTERS = 1_000_000
_ROWS_IN_A_PACK = 500


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def packed(rows: Iterable[dict[str, Any]], **about: Any) -> tuple[Markup, list[str]]:
    """The page's data with at least its first page of rows, and the packs of the rest."""
    texts: Iterator[str] = map(_json, rows)
    first, size = [], 0
    for text in texts:
        first.append(text)
        if (size := size + len(text)) > _PLAIN_CHARACTERS and len(first) >= PAGE:
            break
    packs = []
    while some := list(itertools.islice(texts, _ROWS_IN_A_PACK)):
        content = f"[{','.join(some)}]".encode(errors="replace")
        packs.append(base64.b64encode(gzip.compress(content, 6, mtime=0)).decode())
    data = f'{_json(about)[:-1]},"rows":[{",".join(first)}]}}'
    return Markup(data.replace("<", "\\u003c")), packs
