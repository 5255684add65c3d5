"""Reading a file with a Haystack converter that the user chose for its type."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .. import checks
from .._core.lifecycle import call_if_present
from ..errors import InputError
from .blocks import Content, UnreadableError, page_ranges, paragraphs
from .formats import tidy


def by_suffix(converters: Any) -> dict[str, Any]:
    """`pdf`, `.PDF` and `*.pdf` are all `.pdf`."""
    named = checks.checked("converters", converters or {}, Mapping[str, Any])
    for name in named:
        if not str(name).lstrip("*.").isalnum():
            raise InputError(f"converters: '{name}' is no file type. Name one by its ending, such as .pptx.")
    return {f".{str(name).lstrip('*.').lower()}": converter for name, converter in named.items()}


def checked_converters(converters: Any) -> dict[str, Any]:
    found = by_suffix(converters)
    for suffix, converter in found.items():
        if "sources" not in getattr(converter, "__haystack_input__", ()):
            raise InputError(f"converters: that for {suffix} must be a Haystack converter, which takes `sources`.")
    return found


def _page(meta: Mapping[str, Any]) -> int | None:
    return meta["page_number"] if isinstance(meta.get("page_number"), int) else None


def convert(converter: Any, file: Path) -> Content:
    """The converter's documents as plain text. A form feed starts a new page, as in Haystack."""
    name = type(converter).__name__
    try:
        call_if_present("warm_up", converter)
        documents = converter.run(sources=[file])["documents"]
    except Exception as error:
        raise UnreadableError(f"{name} failed on it ({error})") from error
    if not documents:  # Haystack's converters log a failure and go on
        raise UnreadableError(f"{name} could not read it; CRAIG_DEBUG=1 shows why")
    blocks, numbers = [], set()
    for document in documents:
        pages = (document.content or "").replace("\r\n", "\n").removesuffix("\f").split("\f")
        first = _page(document.meta) or int(len(pages) > 1)
        for number, text in enumerate(pages, start=first):
            blocks += paragraphs(text, number or None)
            numbers.add(number)
    blank = sorted(numbers - {0} - {block.page for block in blocks})
    return tidy(Content(blocks, warnings=[f"{page_ranges(blank)}: {name} found no text"] if blank else []))
