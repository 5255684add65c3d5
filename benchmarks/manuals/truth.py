"""What a manual's HTML says that its PDF holds, and how much of that a reader's Markdown has.

The HTML is read with lxml alone, so that none of our readers decides what is right.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import lxml.html
import pypdfium2

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = (*_HEADINGS, "p", "div", "pre", "li", "dt", "dd", "td", "th", "caption", "blockquote", "body")
_NAVIGATION = re.compile(r"nav|\btoc|toctree|^contents|list-of|sidebar|related|headerlink|footer|^header$", re.I)
# Generators lay these out with headings and tables, though they are neither.
_BOXES = re.compile(
    "note|tip|warning|caution|important|admonition|callout|colist|simplelist|revhistory|blockquote|variablelist|hdlist"
    "|author|othercredit|editor|pubdate|subtitle|menu|index|qanda",
    re.I,
)
_NUMBER = re.compile(r"^(?:(?:chapter|kapitel|appendix|anhang|part|teil)\s\w{1,4}\b\W*|[\dA-Z](?:\.?\d+)*\.?\s)", re.I)
_ADDRESS = re.compile(r"(?:https?://|ftp://|mailto:)[^\s|)]+")
_PIECE = 12  # letters


def words(text: str) -> list[str]:
    """Addresses are no words: one format prints them where the other only links to them."""
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", _ADDRESS.sub(" ", text)).casefold())


def letters(text: str) -> str:
    return "".join(words(text))


def _title(text: str) -> str:
    return letters(_NUMBER.sub("", text.strip("#*_ \n")))


def _row(cells: Iterable[str]) -> tuple[str, ...]:
    """A cell that spans several columns counts once, however a reader writes it."""
    filled = list(filter(None, map(letters, cells)))
    return tuple(cell for cell, before in zip(filled, ["", *filled], strict=False) if cell != before)


def _rows(table: Any) -> list[tuple[str, ...]]:
    """Not those that a cell reaches into from above, which a reader may repeat or not."""
    found, spanned = [], 0
    for row in table.iter("tr"):
        found += [_row(cell.text_content() for cell in row)] * (not spanned)
        spanned = max([spanned, 1, *(int(cell.get("rowspan") or 1) for cell in row.iter("td", "th"))]) - 1
    return found


def _within(element: Any, pattern: re.Pattern[str], depth: int) -> bool:
    holders = [element, *element.iterancestors()][: depth + 1]
    return any(pattern.search(holder.get(name, "")) for holder in holders for name in ("class", "role"))


def _pieces(text: str) -> Counter[str]:
    return Counter(text[start : start + _PIECE] for start in range(len(text) - _PIECE + 1))


@dataclass
class Truth:
    pages: int
    words: Counter[str] = field(default_factory=Counter)
    known: set[str] = field(default_factory=set)  # every word of the HTML, also of its navigation
    headings: Counter[str] = field(default_factory=Counter)
    rows: Counter[tuple[str, ...]] = field(default_factory=Counter)


def truth(pdf: Path, pages: list[Path]) -> Truth:
    """Only what the PDF prints too is asked for. Its letters are compared with no regard to blanks or layout."""
    document = pypdfium2.PdfDocument(pdf)
    printed = letters(" ".join(page.get_textpage().get_text_range() for page in document))
    pieces = _pieces(printed)
    found = Truth(len(document))

    def is_printed(text: str) -> bool:
        """A text that the HTML repeats counts as often as it is printed."""
        own = _pieces(text)
        if sum(min(count, max(0, pieces[piece])) for piece, count in own.items()) <= 0.8 * own.total():
            return False
        pieces.subtract(own)
        return True

    for page in pages:
        encoding = "iso-8859-1" if "\ufffd" in page.read_text("utf-8", "replace") else "utf-8"
        root = lxml.html.parse(page, lxml.html.HTMLParser(encoding=encoding)).getroot()
        for element in root.iter("br", "sup", "sub", *_BLOCKS):
            element.text, element.tail = f" {element.text or ''}", f" {element.tail or ''}"
        found.known.update(words(root.text_content()))
        for element in list(root.body.iter("script", "style", "nav", "div", "table", "ul", "a")):
            is_wrapper = element.get("class", "").startswith("wy-") or element.find(".//h1") is not None
            names = f"{element.get('class', '')} {element.get('role', '')}".strip() or element.get("id", "")
            if element.tag in ("script", "style", "nav") or (_NAVIGATION.search(names) and not is_wrapper):
                element.drop_tree()
        for heading in root.iter(*_HEADINGS):
            if (title := _title(heading.text_content())) and not _within(heading, _BOXES, 1):
                found.headings[title] += printed.count(title) > found.headings[title]
        for table in root.iter("table"):
            if table.find(".//table") is None and not _within(table, _BOXES, 1) and len(rows := _rows(table)) > 1:
                found.rows.update(row for row in rows if len(row) > 1 and "".join(row) in printed)
        for element in reversed(list(root.iter(*_BLOCKS))):  # the innermost first
            if is_printed(letters(text := element.text_content())):
                found.words.update(words(text))
            element.clear(keep_tail=True)
    found.headings = +found.headings
    return found


def parts_of(markdown: str) -> tuple[Counter[str], Counter[str], Counter[tuple[str, ...]]]:
    """A reader's words, headings and table rows."""
    lines = markdown.replace("<br>", " ").split("\n")
    headings = Counter(_title(line) for line in lines if re.match("#+ ", line))
    rows = Counter(_row(re.split(r"(?<!\\)\|", line)) for line in lines if line.startswith("|"))
    return Counter(words("\n".join(lines))), headings, rows


def counts(wanted: Truth, markdown: str) -> Counter[str]:
    """A word is invented if the HTML has it nowhere. Numbers are not, as pages and lists are numbered in print."""
    own, headings, rows = parts_of(markdown)
    return Counter(
        {
            "pages": wanted.pages,
            "words": wanted.words.total(),
            "words found": (wanted.words & own).total(),
            "words written": own.total(),
            "words invented": sum(n for word, n in own.items() if word not in wanted.known and not word.isdigit()),
            "headings": wanted.headings.total(),
            "headings found": (wanted.headings & headings).total(),
            "rows": wanted.rows.total(),
            "rows found": (wanted.rows & rows).total(),
        }
    )
