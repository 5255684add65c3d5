"""Walking through a page in reading order. Whatever element is not named here gives its text."""

import re
import textwrap
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ..._text.words import squash
from ..blocks import DEEPEST, LONGEST_HEADING, TAB_LEVEL, Block, Growth, TooDeepError, code
from ..links import address_after
from ..notation import STRUCK, Piece, symbol, symbol_font, written
from ..tables import in_one_line
from .conventions import Conventions
from .elements import Attributes, anchor, shown_text
from .structures import Counting, Rows, close_together, item, whole_number

# A step yields the nodes that are to be read before it goes on, so that no depth of nesting needs recursion.
Steps = Iterator[LexborNode]

_BLOCKS = re.compile(
    "address|article|aside|blockquote|body|caption|center|details|dialog|div|dl|dd|fieldset|figcaption|figure|footer"
    "|form|header|hgroup|hr|legend|main|p|section|summary|text|desc|textarea"
)
_SET_OFF = ("button", "label", "select", "rt")  # drawn as boxes, so that neighbours need no blank between them
_IN_BOXES = re.compile(r"display\s*:\s*(?:flex|grid)")
_IS_BOX = re.compile(r"display\s*:\s*(?:inline-|table-)|float\s*:")
_BLANKS = re.compile(r"[ \t\n\r\f\xa0]{2,}|[\t\n\r\f\xa0]")


@dataclass
class _Output:
    blocks: list[Block] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)  # of the paragraph that is being read


class Walker:
    def __init__(self, tree: LexborHTMLParser, growth: Growth) -> None:
        self.warnings: list[str] = []
        self._root, self._page, self._growth = tree.root, Conventions(tree), growth
        self._outputs = [_Output()]
        self._lists: list[Counting] = []
        self._tables: list[Rows] = []
        self._marks, self._section, self._tab_level, self._in_code = "", "", 0, False
        self._symbols: str | None = None
        self._addresses: list[str] | None = None  # of the links in the heading that is being read
        self._notes: dict[str, str] = {}  # the text of those that were read
        self._given: set[str] = set()  # the notes that this section has
        self._waiting: list[str] = []
        self._handlers: dict[str, Callable[[LexborNode, Attributes], Steps]] = {
            **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), self._heading),
            **dict.fromkeys(("ul", "ol", "menu", "dir"), self._list),
            **dict.fromkeys(("td", "th"), self._cell),
            **dict.fromkeys(("pre", "xmp", "listing"), self._code),
            **dict.fromkeys(("iframe", "frame", "embed", "object"), self._frame),
            "li": self._item,
            "table": self._table,
            "tr": self._row,
            "a": self._link,
            "dt": self._term,
        }

    def blocks(self) -> list[Block]:
        stack = [self._document()]
        while stack:
            node = next(stack[-1], None)
            if node is None:
                stack.pop()
            elif node.is_text_node:
                self._write(node.text_content or "")
            elif node.is_element_node and node.mem_id not in self._page.furniture:
                stack.append(self._element(node))
        return self._outputs[0].blocks

    def _document(self) -> Steps:
        yield from [self._root] if self._root else []
        self._add()
        for name, note in self._page.notes.items():
            if name not in self._notes:  # only furniture refers to it
                self._add(*(yield from self._inside(note)))

    def _write(self, text: str) -> None:
        if self._symbols:
            text = "".join(symbol(self._symbols, character) if character.strip() else character for character in text)
        self._outputs[-1].pieces.append((text if self._in_code else _BLANKS.sub(" ", text), self._marks))

    def _add(self, *blocks: Block) -> None:
        """End the paragraph, and add the blocks. A note follows the block that refers to it."""
        output = self._outputs[-1]
        if output.pieces:
            text, output.pieces = written(output.pieces), []
            lines = [text.rstrip()] if self._in_code else filter(None, map(squash, text.split("\n")))
            output.blocks += [Block("\n".join(lines))] if text.strip() else []
        output.blocks += blocks
        if self._waiting and len(self._outputs) == 1:
            output.blocks += map(Block, self._waiting)
            self._waiting = []

    def _inside(
        self, node: LexborNode, order: Callable[[LexborNode], int] | None = None
    ) -> Generator[LexborNode, None, list[Block]]:
        """The blocks of a node's children."""
        if len(self._outputs) > 2 * DEEPEST + 1:  # a level is a list and its item, or a table and its cell
            raise TooDeepError
        self._outputs.append(_Output())
        yield from sorted(node.iter(include_text=True), key=order) if order else node.iter(include_text=True)
        self._add()
        return self._outputs.pop().blocks

    def _left_out(self, what: str) -> None:
        self.warnings.append(f"{f'under “{self._section}”' if self._section else 'at the start'}: {what}")

    def _element(self, node: LexborNode) -> Steps:
        tag, attributes = node.tag or "", {name: value or "" for name, value in node.attributes.items()}
        if attributes.get("id") in self._page.notes:
            return
        if node.mem_id not in self._page.tab_labels and self._page.is_hidden(attributes):
            if len(words := node.text(separator=" ").split()) > 2:
                self._left_out(f"hidden text is left out (“{' '.join(words[:5])}…”)")
            return
        outer, symbols = self._marks, self._symbols
        if font := self._page.font(attributes):
            self._symbols = symbol_font(font)
        marks = self._page.marks(tag, attributes)
        self._marks = (outer + (marks.replace(STRUCK, "") if STRUCK in outer else marks))[:4]  # tags may be left open
        if node.mem_id in self._page.tab_labels:
            yield from self._tab(node)
        elif handler := self._handlers.get(kind := self._page.acts_as(tag, attributes)):
            yield from handler(node, attributes)
        elif tag == "br":
            self._outputs[-1].pieces.append(("\n", ""))
        elif (shown := shown_text(node, attributes)) is not None:
            self._write(shown)
        elif _BLOCKS.fullmatch(kind):
            self._add()
            in_boxes = _IN_BOXES.search(attributes.get("style", ""))
            for child in node.iter(include_text=True):
                yield child
                if in_boxes:
                    self._write(" ")
            self._add()
        else:
            yield from node.iter(include_text=True)
            is_box = tag in _SET_OFF or _IS_BOX.search(attributes.get("style", ""))
            if is_box and (after := node.next) and after.is_element_node:
                self._write(" ")
        self._marks, self._symbols = outer, symbols

    def _heading(self, node: LexborNode, attributes: Attributes) -> Steps:
        self._add()
        outer, self._addresses = self._addresses, []
        first, *rest = (yield from self._inside(node)) or [Block("")]
        rest, self._addresses = [*map(Block, self._addresses), *rest], outer
        if len(first.text) > LONGEST_HEADING or not first.text:  # a paragraph in a heading's style
            self._add(*[first] * bool(first.text), *rest)
            return
        level = whole_number(attributes.get("aria-level", (node.tag or "")[1:]), 2)
        self._section, self._given = squash(first.text), set()
        self._add(Block(self._section, "heading", self._tab_level + min(max(level, 1), 20), anchor(node)), *rest)

    def _tab(self, node: LexborNode) -> Steps:
        self._add()
        self._tab_level += TAB_LEVEL
        level, blocks = self._tab_level, (yield from self._inside(node))
        self._tab_level -= TAB_LEVEL
        label = self._page.tab_labels[node.mem_id]
        if self._lists:  # a heading would part a step from its number
            self._add(Block(f"{label}:"), *blocks)
        else:
            self._add(Block(label, "heading", level), *blocks, Block("", "heading", level))

    def _list(self, node: LexborNode, attributes: Attributes) -> Steps:
        self._add()
        self._lists.append(Counting(node.tag or "", attributes, sum(child.tag == "li" for child in node.iter())))
        blocks = yield from self._inside(node)
        self._lists.pop()
        in_list = node.parent and node.parent.tag in ("ol", "ul")  # and not in an item, as many editors write it
        self._add(*close_together(item("  ", blocks) if in_list else blocks))

    def _item(self, node: LexborNode, attributes: Attributes) -> Steps:
        self._add()
        marker = self._lists[-1].marker(attributes.get("value")) if self._lists else "- "
        if "data-inline-task-id" in attributes or (
            node.parent and "inline-task-list" in node.parent.attrs.sget("class")
        ):
            marker += "☑ " if "checked" in attributes.get("class", "").split() else "☐ "
        self._add(*item(marker, (yield from self._inside(node))))

    def _term(self, node: LexborNode, _attributes: Attributes) -> Steps:
        """With a colon, by which the chunker keeps it with its definition."""
        self._add()
        term = squash(" ".join(map(in_one_line, (yield from self._inside(node)))))
        self._add(*[Block(term if term.endswith((":", "?")) else f"{term}:")] * bool(term))

    def _table(self, node: LexborNode, attributes: Attributes) -> Steps:
        self._add()
        self._tables.append(Rows())
        order = {"thead": -1, "tfoot": 1}
        caption = yield from self._inside(node, lambda child: order.get(child.tag or "", 0))
        self._add(*caption, *self._tables.pop().blocks(attributes.get("role"), caption, self._growth))

    def _row(self, node: LexborNode, _attributes: Attributes) -> Steps:
        for rows in self._tables[-1:]:
            rows.rows.append([])
        yield from node.iter(include_text=True)

    def _cell(self, node: LexborNode, attributes: Attributes) -> Steps:
        blocks = yield from self._inside(node)
        if self._tables and self._tables[-1].rows:
            is_header = self._page.acts_as(node.tag or "", attributes) == "th"
            group = node.parent.parent if node.parent else None
            self._tables[-1].add(blocks, attributes, is_header or bool(group and group.tag == "thead"))
        else:
            self._add(*blocks)

    def _code(self, node: LexborNode, attributes: Attributes) -> Steps:
        self._add()
        outer, self._in_code = self._in_code, True
        text = "\n".join(block.text for block in (yield from self._inside(node)))
        self._in_code = outer
        text = textwrap.dedent(text.replace("\xa0", " ")).strip("\n")
        self._add(*[code(text, attributes.get("data-language", ""))] * bool(text))

    def _frame(self, node: LexborNode, attributes: Attributes) -> Steps:
        source = attributes.get("src", attributes.get("data", ""))[:80]
        self._left_out(f"the embedded {source or node.tag} is not read")
        yield from node.iter(include_text=True) if node.tag == "object" else ()

    def _with_address(self, node: LexborNode, target: str) -> Steps:
        output = self._outputs[-1]
        blocks, start = len(output.blocks), len(output.pieces)
        yield from node.iter(include_text=True)
        inner = output.blocks[blocks:]  # as in a card
        text = "".join(
            [*(block.text for block in inner), *(part for part, _ in output.pieces[0 if inner else start :])]
        )
        if self._in_code or not (address := self._growth.repeated(address_after(text, target), "links")):
            return
        if self._addresses is None:
            output.pieces.append((address + " " * text[-1].isspace(), ""))
        else:  # every chunk repeats a heading
            self._addresses.append(address.strip())

    def _link(self, node: LexborNode, attributes: Attributes) -> Steps:
        place, _, name = attributes.get("href", "").partition("#")
        if place or name not in self._page.notes:
            if not (name and node.text().strip() in ("↑", "↩", "↩︎", "¶", "#")):
                yield from self._with_address(node, attributes.get("href", ""))
            return
        mark = f"[^{squash(node.text()).strip('[]')}]"
        self._outputs[-1].pieces.append((mark, ""))
        first = name not in self._notes
        if first:
            outer, self._marks, self._notes[name] = self._marks, "", ""
            blocks = yield from self._inside(self._page.notes[name])
            self._marks, self._notes[name] = outer, squash(" ".join(map(in_one_line, blocks)))
        if name not in self._given and self._notes[name] and (first or len(self._notes[name]) < 500):
            self._given.add(name)
            self._waiting.append(f"{mark}: {self._notes[name]}")
