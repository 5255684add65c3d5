"""AsciiDoc's blocks as HTML. Python has no parser that keeps its tables, attributes and conditions."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from html import escape

from ..._text.delimited import allow_cells_up_to
from ..blocks import DEEPEST, Content, Growth, TooDeepError, UnreadableError, not_included
from ..html.reader import read_html
from ..tables import FILLED_CELLS
from .asciidoc_inline import Inline

_HEADING = re.compile(r"(={1,6}|#{1,6})[ \t]+(\S.*)")
_DELIMITER = re.compile(r"-{4,}|\.{4,}|={4,}|\*{4,}|_{4,}|\+{4,}|/{4,}|--|[|!,:]={3,}|```\w*")
_ITEM = re.compile(r"\s*(?P<marker>\*{1,9}|-|\.{1,9}|\d{1,9}\.|[a-zA-Z]\.|<\d+>)[ \t]+(?P<text>\S.*)")
_TERM = re.compile(r"(?P<term>\S.{0,200}?)(?::{2,4}|;;)(?:[ \t]++(?P<text>.*))?")
_ATTRIBUTE = re.compile(r":(!?)(\w[\w-]*)(!?):(?:[ \t]++(.*))?")
_SETTINGS = re.compile(r"\[(?:\[[^\[\]]+\]|[\w.#%,\"{][^\[\]]*|)\]")
_CONDITION = re.compile(r"(ifdef|ifndef|ifeval|endif)::([^\[]*)\[(.*)\]")
_LONGEST_CELL = 131_072
_CELL = r"(?:(?<!\S)(?:(\d{1,4})?(?:\.(\d{1,4}))?([+*]))?[<^>]?(?:\.[<^>])?([adehlms])?)?(?<!\\)"
_PICTURE = re.compile(r"(\bimage::?data:[\w/+.;=-]{1,80},)[^\s\[\]]{200,}+")
_NOTICES = ("NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION")


class _Document:
    def __init__(self, growth: Growth) -> None:
        self.inline, self._growth = Inline(growth), growth
        self.warnings: list[str] = []

    def lines(self, text: str) -> Iterator[str]:
        """The lines that the conditions admit."""
        conditions: list[bool] = []
        defined, opening = set(self.inline.attributes), ""
        for number, line in enumerate(map(str.rstrip, text.split("\n")), start=1):
            admitted = not conditions or conditions[-1]
            if condition := _CONDITION.fullmatch(line):
                kind, names, line = condition.groups()
                known = (all if "+" in names else any)(name.lower() in defined for name in re.split("[,+]", names))
                if kind == "ifeval":
                    self.warnings.append(f"line {number}: the condition is not evaluated, and its text is kept")
                opening = f"line {number}: the text under {kind}::{names} is left out" if admitted else opening
                admitted = admitted and (kind == "ifeval" or known == (kind == "ifdef"))
                if kind == "endif":
                    del conditions[-1:]
                    continue
                if kind == "ifeval" or not line:
                    conditions.append(admitted)
                    continue
            if admitted and (included := re.fullmatch(r"include::([^\[]+)\[.*\]", line)):
                self.warnings.append(not_included(number, included[1]))
            elif admitted:
                if entry := _ATTRIBUTE.fullmatch(line):
                    (defined.discard if entry[1] or entry[3] else defined.add)(entry[2].lower())
                yield line
            elif re.search(r"^(?![:/])\W*\w", line):
                self.warnings.append(opening)

    def blocks(self, lines: deque[str], depth: int = 0) -> str:
        if depth > DEEPEST:
            raise TooDeepError
        parts = []
        while lines:
            parts.append(self._block(lines, depth))
        return "".join(parts)

    def _block(self, lines: deque[str], depth: int) -> str:
        settings, html = "", ""
        while lines:
            line = lines.popleft()
            if entry := _ATTRIBUTE.fullmatch(line):
                value = [entry[4] or ""]
                while value[-1].endswith(" \\") and lines:
                    value[-1:] = value[-1][:-1], lines.popleft().strip()
                self.inline.attributes[entry[2].lower()] = self.inline.filled("".join(value))
            elif _SETTINGS.fullmatch(line):
                settings += line
            elif re.match(r"\.[^\s.]", line):
                html += f"<dl><dt>{self.inline.html(line[1:])}</dt></dl>"
            elif line not in ("", "+", "<<<", "'''", "toc::[]") and not re.match(r"//(?!//)", line):
                style = (re.findall(r"(?<!\[)\[(\w+)", settings) or [""])[-1]
                notice = f"<dl><dt>{style.capitalize()}</dt></dl>" if style in _NOTICES else ""
                return notice + html + self._content(line, lines, style, settings, depth)
        return html

    def _content(self, line: str, lines: deque[str], style: str, settings: str, depth: int) -> str:
        underline = lines[0] if lines and line[0].isalnum() and abs(len(lines[0]) - len(line)) < 2 else ""
        if re.fullmatch(r"([-=~^+])\1++", underline):  # the older form of a heading
            line = f"{'=' * ('=-~^+'.index(lines.popleft()[0]) + 1)} {line}"
        if heading := _HEADING.fullmatch(line):
            text, level = self.inline.html(heading[2]), len(heading[1])
            anchor = re.search(r"\[[\[#]([\w:-]+)", settings + line)
            name = anchor[1] if anchor else "_" + re.sub(r"\W+", "_", heading[2].lower()).strip("_")
            return f'<h{level} id="{escape(name)}">{text}</h{level}>'
        if image := re.fullmatch(r"image::([^\[]+)(\[.*\])", line):
            return f"<p>{self.inline.html('image:x' + image[2])}</p>"
        if (delimiter := _DELIMITER.fullmatch(line)) is None and style not in ("source", "listing", "literal"):
            if _ITEM.fullmatch(line):
                lines.appendleft(line)
                return self._list(lines, settings, [], depth)
            if term := _TERM.fullmatch(line):
                text = self._text(term["text"] or "", lines)
                return f"<dl><dt>{self.inline.html(term['term'])}</dt><dd>{text}</dd></dl>"
            if not line[0].isspace():
                return f"<p>{self._text(line, lines, in_list=False)}</p>"
        end, body = ("```" if line[0] == "`" else line, []) if delimiter else ("", [line])
        while lines and (inner := lines.popleft()) != end:
            body.append(inner)
        text = "\n".join(body)
        if delimiter and (line[0] == "/" or style == "comment"):
            return ""
        if delimiter and line[0] in "|!,:":
            return self._table(text, line[0], settings, depth)
        if delimiter and line[0] == "+" and style not in ("stem", "latexmath", "asciimath"):
            return text
        if delimiter and (line[0] in "=*_" or (line == "--" and style != "source")):
            return f"<div>{self.blocks(deque(body), depth + 1)}</div>"
        language = re.search(r"source[^,\]]{0,200}+,\s*([\w+#-]+)", settings)
        text = self.inline.filled(text) if "attributes" in settings else text
        return f'<pre data-language="{language[1] if language else ""}">\n{escape(text)}</pre>'

    def _text(self, first: str, lines: deque[str], in_list: bool = True) -> str:
        """A paragraph, which runs to the next empty line or block."""
        ends = (_DELIMITER, _SETTINGS, _ATTRIBUTE, *(_ITEM, _TERM) * in_list)
        text = [first]
        while lines and lines[0] not in ("", "+") and not any(end.fullmatch(lines[0]) for end in ends):
            if not (line := lines.popleft()).startswith("//"):
                text.append(line)
        return self.inline.html("\n".join(text))

    def _list(self, lines: deque[str], settings: str, outer: list[str], depth: int) -> str:
        """Each other kind of marker opens a list within the item before it."""
        html, own = [], ""
        while lines and (found := _ITEM.fullmatch(lines[0])):
            kind = re.sub(r"\d+", "1", re.sub("[a-z]", "a", re.sub("[A-Z]", "A", found["marker"])))
            if kind in outer:
                break
            if own and kind != own:
                html.append(self._list(lines, "", [*outer, own], depth))
                continue
            if not own:
                own, start = kind, re.search(r"\d+", found["marker"]) or re.search(r"(?<=start=)\d+", settings)
                named = re.search(r"(?:lower|upper)(?:alpha|roman)", settings)
                style = f'class="{named[0]}"' if named else f'type="{_numerals(kind)}"'
                html.append("<ul>" if kind[0] in "*-" else f'<ol start="{start[0] if start else 1}" {style}>')
            lines.popleft()
            text = re.sub(r"^\[([ x*])\] ", lambda box: "☐ " if box[1] == " " else "☑ ", found["text"])
            html.append(f"<li><p>{self._text(text, lines)}</p>")
            while lines and lines[0] in ("", "+"):
                if lines.popleft():
                    html.append(self._attached(lines, depth))
        return "".join(html) + ("</ul>" if own[0] in "*-" else "</ol>")

    def _attached(self, lines: deque[str], depth: int) -> str:
        """The block that a `+` ties to an item."""
        if lines and re.match(r"\w", lines[0]) and not lines[0].startswith("image::"):
            return f"<p>{self._text(lines.popleft(), lines)}</p>"
        return self._block(lines, depth + 1)

    def _table(self, text: str, separator: str, settings: str, depth: int) -> str:
        if separator in ",:" or "csv" in settings:
            return _csv_table(text, ":" if separator == ":" else ",")
        lead, *parts = re.split(_CELL + re.escape(separator), text.strip())
        cells = [parts[start : start + 5] for start in range(0, len(parts), 5)]
        if columns := re.search(r'cols=(?:"([^"]*)"|([^,\]]*))', settings):
            specs = re.split("[,;]", columns[1] or columns[2])
            counts = [re.match(r"\s*(\d{1,9})" + (r"\*" if len(specs) > 1 else r"(?:\*|$)"), spec) for spec in specs]
            width = sum(int(count[1]) if count else 1 for count in counts)
        else:
            in_first_line = next((n for n, cell in enumerate(cells, 1) if "\n" in cell[4]), len(cells))
            width = sum(int(cell[0] or 1) for cell in cells[:in_first_line])
        html, row, taken = [f"<p>{self.inline.html(lead)}</p><table><tr>"], 0, dict[int, int]()
        first_row = "th" if "header" in settings else "td"
        for across, down, operator, style, source in cells:
            source = source.replace("\\" + separator, separator).strip()
            nested = style == "a" or "\n" in source
            body = self.blocks(deque(source.split("\n")), depth + 1) if nested else self.inline.html(source)
            wide, high = (int(across or 1), int(down or 1)) if operator == "+" else (1, 1)
            times = min(int(across or 1), width) if operator == "*" else 1
            copied = max(times - 1, 0) * len(f"<td colspan=1 rowspan=1>{body}")
            self._growth.add(copied + len("<tr></tr>") * max(min(high, len(cells)) - 1, 0), FILLED_CELLS)
            for _ in range(times):
                while taken.get(row, 0) >= max(width, 1):
                    row += 1
                    html.append("<tr>")
                taken.update((below, taken.get(below, 0) + wide) for below in range(row, row + min(high, len(cells))))
                html.append(f"<{'td' if row else first_row} colspan={wide} rowspan={high}>{body}")
        return "".join(html) + "</table>"


def _csv_table(text: str, delimiter: str) -> str:
    allow_cells_up_to(len(text))
    rows = list(csv.reader(re.split("[\r\n]", text), delimiter=delimiter))
    if any(len(cell) > _LONGEST_CELL for row in rows for cell in row):
        limit = f"{_LONGEST_CELL:,} characters"
        raise UnreadableError(f"a CSV table's cell in it has more than {limit}; look for a missing quote")
    return "<table>" + "".join("<tr>" + "".join(f"<td>{escape(c)}" for c in row) for row in rows) + "</table>"


def _numerals(kind: str) -> str:
    return "1aiAI"[(len(kind) - 1) % 5] if kind[0] == "." else kind[0] if kind[0] in "aA" else "1"


def read_asciidoc(text: str) -> Content:
    growth, text = Growth(len(text)), _PICTURE.sub(r"\1…", text)
    document = _Document(growth)
    document.inline.titles = dict(re.findall(r"^\[[\[#]([\w:-]+)\]\]?\n=+ +(.+)", text, re.M))
    lines = deque(document.lines(text))
    for line in list(lines)[: lines.index("") if "" in lines else None]:  # the title may use the header's attributes
        if entry := _ATTRIBUTE.fullmatch(line):
            document.inline.attributes[entry[2].lower()] = entry[4] or ""
    html = document.blocks(lines)
    notes = "".join(f'<li id="footnote-{n}">{note}</li>' for n, note in enumerate(document.inline.notes, start=1))
    content = read_html(f"<body>{html}<ol>{notes}</ol>", growth)
    return Content(content.blocks, warnings=document.warnings + content.warnings)
