"""Cutting a file's blocks into chunks that follow its headings."""

import itertools
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .._readers.blocks import TAB_LEVEL, Block, Content
from .._readers.tables import RULE
from .._text.sentences import pieces, sentences

_SMALLEST = 60
# A line that introduces a list, a question, or a label such as "Warning" stays with the beginning of what follows.
_LEAD = re.compile(r"[:?]$|^\w+$")


class Chunk(NamedTuple):
    text: str  # begins with its heading path, which the embedder, the generator and the judge all need
    title: str
    headings: list[str]
    anchor: str | None
    page: int | None


def _packed(parts: list[str], joint: str, size: int) -> list[str]:
    packs: list[str] = []
    for part in parts:
        if packs and len(packs[-1]) + len(joint) + len(part) <= size:
            packs[-1] += joint + part
        else:
            packs.append(part)
    return packs


def _split(block: Block, size: int) -> list[str]:
    """Parts of at most `size`. Each part of a table repeats its header, and each part of code its fence."""
    if len(block.text) <= size:
        return [block.text]
    lines, head, tail = block.text.split("\n"), "", ""
    if block.kind == "table" and len(lines) > 2 and lines[1].startswith(RULE) and len(lines[0] + lines[1]) < size / 2:
        lines, head = lines[2:], f"{lines[0]}\n{lines[1]}\n"
    elif block.kind == "code":
        lines, head, tail = lines[1:-1], lines[0][:20] + "\n", "\n```"
    room = size - len(head) - len(tail)
    parts = [
        part
        for line in lines
        for part in (
            [line] if len(line) <= room else _packed([p for s in sentences(line) for p in pieces(s, room)], " ", room)
        )
    ]
    return [head + pack + tail for pack in _packed(parts, "\n", room)]


def _bodies(blocks: list[Block], path: str, size: int, fits: Callable[[str], bool]) -> list[str]:
    parts: list[str] = []
    for block in blocks:
        lead = parts.pop() + "\n\n" if parts and len(parts[-1]) < size / 3 and _LEAD.search(parts[-1]) else ""
        first, *rest = _split(block, size - len(lead))
        parts += [lead + first, *rest]
    texts = [f"{path}\n\n{body}" for body in _packed(parts, "\n\n", size)]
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
            for text in _bodies(list(blocks), path, size, fits):
                chunks.append(Chunk(text, title, headings, anchor, number))
    return chunks
