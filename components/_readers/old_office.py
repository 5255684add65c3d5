"""The formats of Word and PowerPoint before 2007, through office-oxide."""

import itertools
from html import escape
from typing import Any

import office_oxide

from .blocks import Content, Growth, UnreadableError
from .html.reader import read_html
from .looks import OTHER, Line, heading_levels
from .slides.deck import Box, Slide, deck

Node = dict[str, Any]
_SCRIPTS = {"superscript": "sup", "subscript": "sub"}


def _run(run: Node) -> str:
    if run["type"] in ("footnote_ref", "endnote_ref"):
        return f"[^{escape(str(run.get('marker') or run['note_id']))}]" * (run.get("marker") != "comment")
    html = "<br>" if run["type"] == "line_break" else escape(run.get("text", ""))
    for tag in filter(None, (_SCRIPTS.get(run.get("vertical_align", "")), run.get("strikethrough") and "s")):
        html = f"<{tag}>{html}</{tag}>"
    return html


def _runs(node: Node) -> str:
    groups = itertools.groupby(node.get("content") or [], lambda run: run.get("hyperlink") or "")
    return "".join(f'<a href="{escape(address)}">{"".join(map(_run, runs))}</a>' for address, runs in groups)


def _list(node: Node) -> str:
    items = "".join(
        f"<li>{_html(i.get('content'))}{_list(i['nested']) if i.get('nested') else ''}" for i in node["items"]
    )
    settings = f'start={node.get("start_number") or 1} class="{(node.get("style") or "").replace("_", "")}"'
    return f"<ol {settings}>{items}</ol>" if node.get("ordered") else f"<ul>{items}</ul>"


def _element(node: Node) -> str:
    if node["type"] in ("heading", "paragraph"):
        level = node.get("level")
        return f'<p role="heading" aria-level="{level}">{_runs(node)}</p>' if level else f"<p>{_runs(node)}</p>"
    if node["type"] == "table":
        cell = "<td colspan={col_span} rowspan={row_span}>{0}".format
        rows = ("".join(cell(_html(c.get("content")), **c) for c in row.get("cells", ())) for row in node["rows"])
        return f"<table><tr>{'<tr>'.join(rows)}</table>"
    if node["type"] in ("list", "image"):
        return _list(node) if node["type"] == "list" else f'<img alt="{escape(node.get("alt_text") or "")}">'
    if node["type"] == "code_block":
        return f"<pre>{escape(node['content'])}</pre>"
    return "" if node.get("marker") == "comment" else _html(node.get("content"))


def _html(nodes: list[Node] | None) -> str:
    return "".join(map(_element, nodes or ()))


def _sections(data: bytes, kind: Any) -> list[Node]:
    found = office_oxide.Document.from_bytes(data, kind).to_ir()
    if found["metadata"].get("text_truncated"):
        raise UnreadableError(f"only a part of its text can be read; save it as .{kind}x")
    return list(found["sections"])


def _line(node: Node) -> Line:
    if node["type"] not in ("heading", "paragraph") or not node.get("content"):
        return OTHER
    runs = [run for run in node["content"] if run.get("text", "").strip()]
    size = min((run.get("font_size_half_pt") or 22 for run in runs), default=22) / 2
    text = "".join(run.get("text", "\n") for run in node["content"])
    return Line(text, size, all(run.get("bold") for run in runs), node.get("level", 0), "\n" not in text)


def read_doc(data: bytes) -> Content:
    nodes = [node for section in _sections(data, "doc") for node in section["elements"]]
    lines = [node for node in nodes if node["type"] != "paragraph" or node.get("content")]
    for node, level in zip(lines, heading_levels([*map(_line, lines)]), strict=True):
        node["level"] = level
    # The library does not say where a note is referred to.
    notes = _html([node for node in nodes if node["type"] in ("footnote", "endnote")])
    text = _html([node for node in nodes if node["type"] not in ("footnote", "endnote")])
    content = read_html(text + f"<h1>Notes</h1>{notes}" * bool(notes), Growth(len(data)))
    content.warnings += ["its notes stand at the end, without their places; save it as .docx"] * bool(notes)
    return content


def _slide(section: Node) -> Slide:
    nodes = section.get("elements") or []
    titles = int(bool(nodes) and nodes[0]["type"] == "heading")
    objects = [node for node in nodes if "OLE object" in (node.get("alt_text") or "")]
    body = [Box(_html([node for node in nodes[titles:] if node not in objects]))]
    # The format has no tables, only grouped boxes, and the library does not know all of them for tables.
    cells = [_line(node).text for node in nodes if node["type"] == "paragraph" and node.get("content")]
    loose = sum(len(text.split()) < 4 for text in cells) >= 6
    warnings = ["a chart or an embedded object is not read"] * bool(objects)
    warnings += ["its lines may be a table's cells, which are not paired; save it as .pptx"] * loose
    notes = _html(section.get("speaker_notes"))
    return Slide(_html(nodes[:titles]), body, notes, bool(section.get("hidden")), warnings)


def read_ppt(data: bytes) -> Content:
    return deck(map(_slide, _sections(data, "ppt")), Growth(len(data)))
