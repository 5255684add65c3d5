"""PPTX files, through python-pptx."""

import io
import itertools
from collections.abc import Iterator
from html import escape
from typing import Any

import pptx
from lxml import etree
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils.datetime import from_excel
from pptx.shapes.shapetree import SlideShapeFactory

from ..._text.words import squash
from ..._workbooks.formats import shown
from ..blocks import Content, Growth
from ..formulas import word_equation
from ..notation import numeral
from ..packages import Element, Package, name_of
from ..tables import check_size
from ..word.visible import described
from .deck import Box, Slide, deck

_FURNITURE = ("sldNum", "dt", "ftr", "hdr", "sldImg")
_NUMERALS = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"


def _role(element: Element) -> str | None:
    """The kind of placeholder that a shape is."""
    found = element.find("*/{*}nvPr/{*}ph")
    return None if found is None else str(found.get("type", "body"))


def _linked(html: str, holder: Element | None, part: Any) -> str:
    link = None if holder is None else holder.find("{*}hlinkClick")
    target = None if link is None else part.rels.get(link.get(f"{_ID}id"))
    return f'<a href="{escape(target.target_ref)}">{html}</a>' if target and target.is_external else html


def _run(run: Element) -> str:
    if name_of(run) in ("br", "m"):
        return "<br>" if name_of(run) == "br" else escape(word_equation(run))
    html, settings = escape(run.findtext("{*}t", "")), run.find("{*}rPr")
    settings = {} if settings is None else settings
    if (shift := settings.get("baseline", "0")).strip("0%"):
        html = "<{0}>{1}</{0}>".format("sub" if shift[0] == "-" else "sup", html)
    return html if settings.get("strike", "noStrike") == "noStrike" else f"<s>{html}</s>"


def _text(body: Element | None, part: Any, *, bullets: bool = False) -> str:
    def link(run: Element) -> str:
        return _linked("", run.find("{*}rPr"), part)

    html, counts = "", list[int]()
    for paragraph in () if body is None else body.findall("{*}p"):
        runs = (
            list(run) for _, run in itertools.groupby(paragraph.iterchildren("{*}r", "{*}fld", "{*}br", "{*}m"), link)
        )
        line = "".join(_linked("".join(map(_run, run)), run[0].find("{*}rPr"), part) for run in runs)
        if not line.replace("<br>", "").strip():
            continue
        settings = paragraph.find("{*}pPr")
        depth = 0 if settings is None else min(8, int(settings.get("lvl", 0)))
        own = {name_of(child): child for child in (() if settings is None else settings)}
        counts = (counts + [0] * 9)[: depth + 1]
        counts[depth] = counts[depth] + 1 if "buAutoNum" in own else 0
        if (count := own.get("buAutoNum")) is not None:
            number = counts[depth] + int(count.get("startAt", 1)) - 1
            line = f"{numeral(number, _NUMERALS.get(count.get('type', '')[:7], '1'))}. {line}"
        if counts[depth] or "buChar" in own or (bullets and "buNone" not in own):
            style = ' style="list-style: none"' * bool(counts[depth])
            html += f"{'<ul>' * depth}<ul{style}><li>{line}</li>{'</ul>' * (depth + 1)}"
        else:
            html += f"<p>{line}</p>"
    return html.replace("</ul><ul>", "")


def _table(table: Any, part: Any) -> str:
    def cell_of(cell: Any) -> str:
        spans = f" colspan={cell.span_width} rowspan={cell.span_height}" if cell.is_merge_origin else ""
        return "" if cell.is_spanned else f"<td{spans}>{_text(cell._tc.txBody, part)}"

    return "<table>" + "".join(f"<tr>{''.join(map(cell_of, row.cells))}" for row in table.rows) + "</table>"


def _chart(chart: Any) -> str:
    """The values that it draws, as a table."""
    root = chart._chartSpace
    titles = (squash(" ".join(title.itertext("{*}t", "{*}v"))) for title in root.iter("{*}title"))
    html = "".join(f"<p>{escape(title)}</p>" for title in titles if title)
    check_size(sum(int(count.get("val")) for count in root.iter("{*}ptCount")) * 100)
    for plot in chart.plots:
        names = [" ".join(labels) for labels in plot.categories.flattened_labels]
        if (form := plot._element.findtext("{*}ser/{*}cat/{*}numRef/*/{*}formatCode")) is not None:
            names = [
                name and shown(from_excel(float(name)) if is_date_format(form) else float(name), form) for name in names
            ]
        columns = [["", *names]] if names else []
        for series in plot.series:
            form = series._element.findtext("{*}val/*/*/{*}formatCode", "")
            xs = [point.text for point in series._element.iterfind("{*}xVal//{*}v")]
            columns += [["x", *xs]] * bool(xs)
            columns.append([series.name, *("" if value is None else shown(value, form) for value in series.values)])
        header, *rows = list(itertools.zip_longest(*columns, fillvalue="")) or [()]
        lines = (
            "<tr>" + "".join(f"<{'td' if row is not header else 'th'}>{escape(text)}" for text in row)
            for row in (header, *rows)
        )
        html += f"<table>{''.join(lines)}</table>"
    return html


def _shown(shape: Any, slide: Slide) -> str:
    element, part = shape.element, shape.part
    if getattr(shape, "has_table", False):
        return _table(shape.table, part)
    if getattr(shape, "has_chart", False):
        return _chart(shape.chart)
    if (diagram := element.find(".//{*}relIds")) is not None:  # SmartArt
        data = etree.fromstring(
            part.related_part(diagram.get(f"{_ID}dm")).blob, etree.XMLParser(resolve_entities=False)
        )
        return "".join(_text(point, part) for point in data.iterfind(".//{*}pt/{*}t"))
    if name_of(element) == "graphicFrame":
        slide.warnings.append("an embedded object is not read")
    properties = element.find("*/{*}cNvPr")
    alt = described(properties.get("descr", "")) if name_of(element) == "pic" else ""
    text = _text(element.find("{*}txBody"), part, bullets=_role(element) in ("body", "obj"))
    return _linked(text or f"<p><img alt='{escape(alt)}'></p>" * bool(alt), properties, part)


def _shapes(holder: Any) -> Iterator[Any]:
    """python-pptx passes over a shape with an equation, which the file holds in two forms."""
    for child in holder.shapes._spTree:
        for element in child[0] if name_of(child) == "AlternateContent" else [child]:
            is_shape = name_of(element) in ("sp", "grpSp", "graphicFrame", "pic")
            if is_shape and element.find("*/{*}cNvPr").get("hidden") not in ("1", "true"):
                yield SlideShapeFactory(element, holder.shapes)


def _boxes(holder: Any, slide: Slide) -> Iterator[Box]:
    for shape in _shapes(holder):
        place = [size or 0 for size in (shape.left, shape.top, shape.width, shape.height)]
        if name_of(shape.element) == "grpSp":  # its shapes have a scale of their own
            frame = shape.element.grpSpPr.get_or_add_xfrm()
            start, size = frame.get_or_add_chOff(), frame.get_or_add_chExt()
            wide, high = place[2] / (size.cx or 1), place[3] / (size.cy or 1)
            for html, left, top, width, height in _boxes(shape, slide):
                left, top = place[0] + (left - start.x) * wide, place[1] + (top - start.y) * high
                yield Box(html, left, top, width * wide, height * high)
        elif _role(shape.element) in ("title", "ctrTitle"):
            slide.title += _shown(shape, slide)
        elif _role(shape.element) not in _FURNITURE:
            yield Box(_shown(shape, slide), *place)


def _slide(source: Any) -> Slide:
    slide = Slide(hidden=source.element.get("show") in ("0", "false"))
    slide.boxes = list(_boxes(source, slide))
    for shape in source.notes_slide.shapes if source.has_notes_slide else ():
        if _role(shape.element) not in _FURNITURE:
            slide.notes += _text(shape.element.find("{*}txBody"), shape.part)
    slide.has_picture = source.element.find(".//{*}pic") is not None
    return slide


def read_pptx(data: bytes) -> Content:
    growth = Growth(Package.checked_size(data))
    document = pptx.package.Package.open(io.BytesIO(data)).main_document_part
    return deck(map(_slide, document.presentation.slides), growth)
