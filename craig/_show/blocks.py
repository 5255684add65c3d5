"""What a view is made of, and how each medium draws it. Users' text is never read as markup."""

import io
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup
from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BAR = 20
# Inline, as an untrusted notebook drops style sheets. The tints suit a light and a dark theme.
_TINTS = {"green": "48,164,108", "red": "229,72,77", "yellow": "232,160,32"}
_LOOKS = {"bold": "font-weight:600;margin-top:8px", "dim": "opacity:.75", "italic": "font-style:italic"}
_CELL = "text-align:left;vertical-align:top;white-space:pre-wrap;overflow-wrap:anywhere;padding:3px 10px"


class Line(NamedTuple):
    text: str = ""
    style: str = ""  # any of bold, dim, italic, green, red and yellow
    indent: int = 0


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class Bar(NamedTuple):
    label: str
    value: float
    shown: str
    remark: str = ""
    style: str = ""


class Statement(NamedTuple):
    verdict: str  # in a word, after its sign
    text: str
    style: str
    evidence: list[str]  # the judge's reason, and what it quotes


class Folded(NamedTuple):
    """In a notebook, a title that opens. Text has no room for it."""

    title: str
    blocks: Sequence["Block"]


Block = Line | Table | Bar | Statement | Folded


def printable(text: str) -> str:
    """Without the control characters through which a document could drive the terminal."""
    return _CONTROL.sub("", text)


def rich_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> RichTable:
    table = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in header:
        table.add_column(Text(printable(name)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    return table


def flattened(blocks: Iterable[Block]) -> Iterator[Line | Table]:
    """For a medium that has only lines."""
    for block in blocks:
        if isinstance(block, Bar):
            filled = round(block.value * _BAR)
            drawn = f"{block.label:<19} {block.shown}  {'█' * filled}{'░' * (_BAR - filled)}  {block.remark}"
            yield Line(drawn.rstrip(), block.style, 2)
        elif isinstance(block, Statement):
            yield Line(f"{block.verdict}: {block.text}", block.style, 2)
            yield from (Line(text, "dim", 6) for text in block.evidence)
        elif not isinstance(block, Folded):
            yield block


def as_text(blocks: Iterable[Block]) -> str:
    console = Console(file=(text := io.StringIO()), width=120, color_system=None, force_jupyter=False)
    for block in flattened(blocks):
        if isinstance(block, Table):
            console.print(rich_table(*block), "")
        else:
            text.write(textwrap.indent(printable(block.text), " " * block.indent) + "\n")
    return "\n".join(line.rstrip() for line in text.getvalue().strip("\n").split("\n"))


def _css(style: str) -> str:
    tints = (_TINTS[word] for word in style.split() if word in _TINTS)
    edges = (f"background:rgba({tint},.16);border-left:4px solid rgb({tint});padding:3px 8px" for tint in tints)
    return ";".join([*(_LOOKS[word] for word in style.split() if word in _LOOKS), *edges])


def _row(tag: str, cells: Iterable[str]) -> Markup:
    drawn = (Markup('<{0} style="{1}">{2}</{0}>').format(tag, _CELL, cell) for cell in cells)
    return Markup("<tr>{}</tr>").format(Markup().join(drawn))


def _html(block: Block) -> Markup:
    if isinstance(block, Table):
        rows = Markup().join(_row("td", row) for row in block.rows)
        whole = Markup('<table style="margin:8px 0;table-layout:auto"><thead>{}</thead><tbody>{}</tbody></table>')
        return whole.format(_row("th", block.header), rows)
    if isinstance(block, Bar):
        return Markup(
            '<div style="{}"><span style="display:inline-block;width:11em">{}</span> {} '
            '<span style="display:inline-block;width:10em;background:rgba(128,128,128,.2)">'
            '<span style="display:block;height:.7em;width:{:.0%};background:#5b7bb4"></span></span> {}</div>'
        ).format(_css(block.style), block.label, block.shown, block.value, block.remark)
    if isinstance(block, Statement):
        return Markup(
            '<div class="craig-statement" style="display:flex;gap:12px;margin:4px 0;white-space:pre-wrap">'
            '<div style="flex:1 1 0;{}"><b>{}:</b> {}</div><div style="flex:1 1 0;opacity:.8">{}</div></div>'
        ).format(_css(block.style), block.verdict, block.text, "\n".join(block.evidence))
    if isinstance(block, Folded):
        return Markup(
            '<details><summary style="display:list-item;cursor:pointer">{}</summary>'
            '<div style="margin:4px 0 12px 16px">{}</div></details>'
        ).format(block.title, Markup().join(map(_html, block.blocks)))
    return Markup('<div style="white-space:pre-wrap;{}">{}</div>').format(_css(block.style), block.text.strip("\n"))


def as_html(blocks: Iterable[Block]) -> str:
    """Its classes keep a notebook from reading the text between two dollar signs as a formula."""
    whole = Markup(
        '<div class="tex2jax_ignore mathjax_ignore" style="overflow-wrap:anywhere;line-height:1.45">{}</div>'
    )
    return printable(str(whole.format(Markup().join(map(_html, blocks)))))


class View:
    """Shows itself as HTML in a notebook, and as text elsewhere."""

    def blocks(self) -> Iterable[Block]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return as_text(self.blocks())

    def _repr_html_(self) -> str:
        return as_html(self.blocks())
