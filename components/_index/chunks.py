"""Cutting a file's blocks into chunks that follow its headings."""

import itertools
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .._readers.blocks import TAB_LEVEL, Block, Content
from .table_parts import cut, packed, table_parts

_SMALLEST = 60
# A line that introduces a list, a question, or a label such as "Warning" stays with the beginning of what follows.
_LEAD = re.compile(r"[:?]$|^\w+$")


class Chunk(NamedTuple):
    text: str  # begins with its heading path, which the embedder, the generator and the judge all need
    title: str
    headings: list[str]
    anchor: str | None
    page: int | None
    ocr: bool


def _split(block: Block, size: int) -> list[str]:
    """Parts of at most `size`. Each part of code repeats its fence."""
    if len(block.text) <= size:
        return [block.text]
    if block.kind == "table":
        return table_parts(block, size)
    lines, head, tail = block.text.split("\n"), "", ""
    if block.kind == "code":
        lines, head, tail = lines[1:-1], lines[0][:20] + "\n", "\n```"
    room = size - len(head) - len(tail)
    return [head + pack + tail for pack in packed([part for line in lines for part in cut(line, room)], "\n", room)]


def _bodies(blocks: list[Block], path: str, size: int, fits: Callable[[str], bool]) -> list[str]:
    parts: list[str] = []
    for block in blocks:
        leads = parts and len(parts[-1]) < size / 3 and (block.caption or _LEAD.search(parts[-1]))
        lead = parts.pop() + "\n\n" if leads else ""
        first, *rest = _split(block, size - len(lead))
        parts += [lead + first, *rest]
    texts = [f"{path}\n\n{body}" for body in packed(parts, "\n\n", size)]
    if size > _SMALLEST and not all(map(fits, texts)):
        return _bodies(blocks, path[:size], max(_SMALLEST, size * 3 // 4), fits)
    return texts


def _sections(blocks: list[Block]) -> Iterator[tuple[list[Block], list[Block]]]:
    """Each run of text with the headings above it. A heading with nothing under it is its own text."""
    above: list[Block] = []
    body: list[Block] = []
    is_empty = False  # nothing stands under the last heading yet
    for block in [*blocks, Block("", "heading")]:
        if block.kind != "heading":
            body.append(block)
            continue
        if body:
            yield above, body
        elif is_empty and above[-1].level >= block.level:
            yield above, [Block(above[-1].text, page=above[-1].page)]
        above, body = [heading for heading in above if heading.level < block.level] + [block] * bool(block.text), []
        is_empty = bool(block.text)


def chunk(content: Content, fallback_title: str, size: int, fits: Callable[[str], bool]) -> list[Chunk]:
    """Chunks of at most `size` characters under their heading path, and smaller where `fits` demands it."""
    own = [block for block in content.blocks if block.text and 0 < block.level < TAB_LEVEL]
    top = min((block.level for block in own), default=0)
    tops = [block for block in own if block.level == top]
    title = content.title or (
        tops[0].text if len(tops) == 1 and (top == 1 or tops[0] is content.blocks[0]) else fallback_title
    )
    chunks = []
    for above, body in _sections(content.blocks):
        headings = [heading.text for heading in above]
        anchor = next((heading.anchor for heading in reversed(above) if heading.anchor), None)
        path = " > ".join(dict.fromkeys([title, *headings]))[-300:]
        for number, blocks in itertools.groupby(body, lambda block: block.page):
            ocr = number in content.scanned
            for text in _bodies(list(blocks), path + " (read by OCR)" * ocr, size, fits):
                chunks.append(Chunk(text, title, headings, anchor, number, ocr))
    return chunks
