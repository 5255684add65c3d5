"""Rewriting a part of a Word file to say outright what Word works out when it shows it.

mammoth then has nothing to pass over: it knows no hidden text, list numbers, equations or outline levels.
"""

import re
from collections.abc import Callable

from lxml import etree

from ..._text.words import squash
from ..blocks import LONGEST_HEADING
from ..formulas import word_equation
from ..looks import Line, heading_levels
from ..notation import symbol, symbol_font
from ..packages import Element, name_of
from .fields import drawn_fields
from .grids import fill_gaps, mark_tab_columns
from .links import LINK
from .numbering import Numbering
from .styles import Settings, Styles, coded, is_on, new_element, number, settings_in, value

HEADING_STYLE, ITEM_STYLE = "craigHeading", "craigItem"
_DELETED = "craigDeleted"
_UNSEEN = ("bookmarkStart", "bookmarkEnd", "proofErr", "permStart", "permEnd", "commentReference", "rt", "rubyPr")
_WRAPPERS = ("fldSimple", "hyperlink", "dir", "bdo", "ruby", "rubyBase")
_OBJECTS = {"chart": "a chart", "OLEObject": "an embedded object", "objectEmbed": "an embedded object"}
_MACHINE_MADE = re.compile(r"automatically generated|automatisch generierte|AI-generated|KI-generierte", re.I)


def described(text: str) -> str:
    """A picture's description, unless Office made it up."""
    return "" if _MACHINE_MADE.search(text) else squash(text)


def _any(*names: str) -> list[str]:
    return [f"{{*}}{name}" for name in names]


def _drop(element: Element, *in_its_place: Element) -> None:
    """Emptied first, as lxml takes the square of an element's size to remove it."""
    for other in in_its_place:
        element.addprevious(other)
    element.clear()
    if (parent := element.getparent()) is not None:
        parent.remove(element)


class Rewriter:
    def __init__(self, styles: Styles, numbering: Numbering, related: Callable[[str], Element | None]) -> None:
        self.warnings: list[str] = []
        self._styles, self._numbering, self._related = styles, numbering, related
        self._space, self._place = "", ""
        self._lines: list[tuple[Element, Line]] = []
        self._runs: list[Line] = []  # of the paragraph that is being rewritten

    def rewrite(self, root: Element, place: str) -> None:
        self._space, self._place = root.tag.partition("}")[0] + "}", place
        self._mark_deletions(root)
        etree.strip_elements(root, _DELETED, with_tail=False)
        for choices in list(root.iter("{*}AlternateContent")):
            modern, fallback = choices.find("{*}Choice"), choices.find("{*}Fallback")
            drawn = modern is not None and next(modern.iter(*_any("drawing", "oMath")), None) is not None
            chosen = modern if drawn or fallback is None else fallback
            for choice in list(choices):
                _drop(choice, *(choice if choice is chosen else ()))
        for place_of_field, text in drawn_fields(root):
            if text and name_of(place_of_field) == "fldSimple":
                place_of_field.append(self._run(text))
            elif text:
                place_of_field.addnext(self._run(text)[0])
        etree.strip_elements(root, *_any(*_UNSEEN), with_tail=False)
        etree.strip_tags(root, *_any("AlternateContent", *_WRAPPERS))
        for link in list(root.iter(*_any(LINK))):
            link.tag = f"{self._space}hyperlink"
        for unfilled in {mark.getparent().getparent() for mark in root.iter("{*}showingPlcHdr") if is_on(mark)}:
            for text in unfilled.iter("{*}t"):
                text.text = ""
        fill_gaps(root)
        for element in list(root.iter(f"{self._space}p", *_any("altChunk", "subDoc"))):
            if name_of(element) != "p":
                self._left_out("an inserted file is not read; open the document in Word and save it")
                _drop(element)
            else:
                self._paragraph(element)
        if name_of(root) == "document":
            self._mark_by_looks()
        self._lines = []
        mark_tab_columns(root)

    def _mark_by_looks(self) -> None:
        """Many people make a heading by choosing larger or bold type."""
        for (paragraph, line), level in zip(
            self._lines, heading_levels([line for _, line in self._lines]), strict=True
        ):
            if level and not line.level:
                paragraph[0].clear()
                self._new("pStyle", paragraph[0], val=f"{HEADING_STYLE}{level}")

    def _new(self, name: str, parent: Element | None = None, **attributes: str) -> Element:
        return new_element(self._space, name, parent, **attributes)

    def _run(self, text: str) -> Element:
        run = self._new("r")
        self._new("t", run).text = text
        return run

    def _left_out(self, what: str) -> None:
        self.warnings.append(f"{self._place}: {what}")

    def _mark_deletions(self, root: Element) -> None:
        """They are stripped afterwards, as one may lie within another."""
        for change in list(root.iter(*_any("del", "moveFrom", "cellDel"))):
            holder = change.getparent()
            if name_of(holder) in ("trPr", "tcPr"):
                holder.getparent().tag = _DELETED
            elif name_of(holder) == "rPr":  # a paragraph's end, which mammoth joins to the next
                change.tag = f"{self._space}del"
            else:
                change.tag = _DELETED

    def _paragraph(self, paragraph: Element) -> None:
        holder = paragraph.find("{*}pPr")
        own = settings_in(holder)
        style, end = value(own.get("pStyle")), settings_in(own.get("rPr"))
        settings, looks = (
            self._styles.settings(style, "pPr") | own,
            self._styles.settings(style or self._styles.normal, "rPr"),
        )
        if re.fullmatch(r"toc ?\d|table of figures", self._styles.name(style)):
            paragraph.clear()
            return
        self._runs = []
        self._content(paragraph, self._styles.defaults | looks)
        text = squash("".join(paragraph.itertext(f"{self._space}t")))
        if holder is not None:
            paragraph.remove(holder)
        paragraph.insert(0, holder := self._new("pPr"))
        runs_on = "del" in end or value(settings.get("framePr"), "dropCap") in ("drop", "margin")
        if runs_on:
            self._new("del", self._new("rPr", holder))
        if runs_on or (is_on((looks | end).get("vanish")) and not text):
            return
        label, depth = self._numbering.label(style, settings) or ("", -1)
        in_cell = name_of(paragraph.getparent()) == "tc"
        if label and (text or (in_cell and label != "-")):
            paragraph.insert(1, self._run(f"{label} "))
        level = self._styles.heading_level(style, settings) if text else 0
        if text and self._runs:
            is_plain = not re.search("caption|beschriftung|subtitle|untertitel|quote|zitat", self._styles.name(style))
            alone = is_plain and not in_cell and (depth < 0 or (label[:1].isdigit() and not self._in_list(paragraph)))
            alone = alone and len(paragraph.findall("{*}r/{*}tab")) < 2 and paragraph.find("{*}r/{*}br") is None
            size, bold = min(run.size for run in self._runs), all(run.bold for run in self._runs)
            self._lines.append((paragraph, Line(f"{label} {text}".strip(), size, bold, level, alone)))
        if level:
            self._place = f"under “{text[:LONGEST_HEADING]}”"
            self._new("pStyle", holder, val=f"{HEADING_STYLE}{level}")
        elif depth >= 0:
            self._new("pStyle", holder, val=f"{ITEM_STYLE}{depth}")

    def _in_list(self, paragraph: Element) -> bool:
        """Whether a numbered paragraph has another beside it, as a step has and a heading has not."""
        before, after = paragraph.getprevious(), paragraph.getnext()
        if before is not None and value(before.find("{*}pPr/{*}pStyle")).startswith(ITEM_STYLE):
            return True
        own = settings_in(None if after is None else after.find("{*}pPr"))
        return "numId" in self._styles.settings(value(own.get("pStyle")), "pPr") | own

    def _content(self, parent: Element, inherited: Settings) -> None:
        for child in list(parent):
            if name_of(child) in ("oMath", "oMathPara"):
                _drop(child, self._run(squash(word_equation(child))))
            elif name_of(child) != "r":
                self._content(child, inherited)
            else:
                own = settings_in(child.find("{*}rPr"))
                self._formatted(child, inherited | self._styles.settings(value(own.get("rStyle")), "rPr") | own)

    def _formatted(self, run: Element, settings: Settings) -> None:
        font = symbol_font(value(settings.get("rFonts"), "ascii"))
        for part in list(run):
            if (name := name_of(part)) == "rPr" or (is_on(settings.get("vanish")) and name != "fldChar"):
                _drop(part)
            elif name == "t" and font:
                part.text = "".join(symbol(font, character) for character in part.text or "")
            elif name in ("br", "cr", "ptab"):
                _drop(part, self._new("br"))
            elif (text := self._text_of(part, name)) is not None:
                _drop(part, self._run(text)[0])
            elif len(part) and name != "fldChar":
                self._content(part, settings)
        if any(map(str.isalnum, text := "".join(run.itertext(f"{self._space}t")))):
            self._runs.append(Line(text, number(settings.get("sz"), 20) / 2, is_on(settings.get("b"))))
        script, shift = value(settings.get("vertAlign")), value(settings.get("position"), default="0")
        if (
            not script
            and settings.get("sz") is not self._styles.defaults.get("sz")
            and re.fullmatch(r"-?(?:[4-9]|\d\d)", shift)
        ):  # moved by hand
            script = "subscript" if shift[0] == "-" else "superscript"
        run.insert(0, holder := self._new("rPr"))
        if script:
            self._new("vertAlign", holder, val=script)
        if is_on(settings.get("strike")) or is_on(settings.get("dstrike")):
            self._new("strike", holder)

    def _text_of(self, part: Element, name: str) -> str | None:
        if name == "sym":
            return symbol(symbol_font(value(part, "font")), coded(value(part, "char"), 16))
        return self._drawing(part) if name in ("drawing", "pict", "object") else None

    def _drawing(self, drawing: Element) -> str:
        """Its description and labels. Its text boxes move behind its paragraph."""
        last = next(drawing.iterancestors("{*}p"))
        for box in list(drawing.iter("{*}txbxContent")):
            if drawing not in box.iterancestors():  # it has moved with the box around it
                continue
            for block in list(box):
                last.addnext(block)
                last = block
            _drop(box)
        texts = []
        for part in drawing.iter():
            if name_of(part) in _OBJECTS:
                self._left_out(f"{_OBJECTS[name_of(part)]} is not read")
            elif name_of(part) == "relIds":  # SmartArt
                data = self._related(next((name for key, name in part.items() if key.endswith("}dm")), ""))
                texts += ["".join(line.itertext("{*}t")) for line in (() if data is None else data.iter("{*}p"))]
            elif name_of(part) in ("docPr", "shape", "textpath", "t"):
                texts.append(part.get("descr") or part.get("alt") or part.get("string") or part.text or "")
        kept = list(filter(None, map(described, texts)))
        return f" {'; '.join(kept)} " if kept else ""
