"""anydoc's model of a document, as HTML."""

from html import escape
from typing import Any

from .visible import HEADING, TAGS

_AS_TAGS = str.maketrans(TAGS)


def _inline(part: Any) -> str:
    if part.kind == "link":
        inner = "".join(map(_inline, part.content))
        return inner if part.target.kind == "anchor" else f'<a href="{escape(part.target.value)}">{inner}</a>'
    if part.kind == "note_ref":
        return f'<a href="#footnote-{escape(part.note_id)}">{escape(part.note_id.removeprefix("ftn"))}</a>'
    if part.kind == "image":
        return f'<img alt="{escape(part.alt or "")}">'
    if part.kind == "checkbox":
        return "<input type=checkbox" + " checked" * bool(part.checked) + ">"
    text = "<br>" if part.kind == "line_break" else escape(part.text or "").translate(_AS_TAGS)
    return f"<s>{text}</s>" if part.style and part.style.strike else text


def _list(found: Any) -> str:
    items = "".join(
        f"<li>{html_of(item.blocks).replace('<p>', f'<p>{escape(item.marker_label)} ', 1)}"
        if item.marker_label
        else f"<li>{html_of(item.blocks)}"
        for item in found.items
    )
    if any(item.marker_label for item in found.items):
        return f'<ul style="list-style: none">{items}</ul>'
    numbered = f'<ol start={found.start} class="{found.marker.replace("_", "")}">{items}</ol>'
    return f"<ul>{items}</ul>" if found.marker == "bullet" else numbered


def _table(found: Any) -> str:
    cells = ([slot.cell for slot in row if slot.kind == "origin"] for row in found.grid)
    rows = ("".join(f"<td colspan={c.col_span} rowspan={c.row_span}>{html_of(c.blocks)}" for c in row) for row in cells)
    return f"<table><tr>{'<tr>'.join(rows)}</table>"


def _block(block: Any) -> str:
    if block.kind in ("heading", "paragraph"):
        inner = "".join(map(_inline, block.content))
        level, inner = block.level or inner.count(HEADING), inner.replace(HEADING, "")
        return f'<p role="heading" aria-level="{level}">{inner}</p>' if level else f"<p>{inner}</p>"
    if block.kind in ("list", "table"):
        return _list(block.list) if block.kind == "list" else _table(block.table)
    if block.kind == "block_quote":
        return html_of(block.blocks)
    text = escape(block.text or "").translate(_AS_TAGS)
    return f"<pre>{text}</pre>" if block.kind == "code_block" else f"<p>{text}</p>"


def html_of(blocks: list[Any]) -> str:
    return "".join(map(_block, blocks))


def notes_of(document: Any) -> str:
    return "".join(f'<li id="footnote-{escape(note.id)}">{html_of(note.blocks)}</li>' for note in document.notes)
