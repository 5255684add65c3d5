"""Markdown and MDX, through markdown-it.

Where CommonMark would swallow what an author plainly meant as text, such as a path's backslashes, the text stays.
"""

import functools
import re
from collections import Counter
from collections.abc import Iterator
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference, table
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.footnote.index import footnote_ref

from ..blocks import DEEPEST, Content, Growth, TooDeepError, not_included
from ..front_matter import front_matter
from ..html.reader import read_html
from ..tables import FILLED_CELLS
from .components import TAG, Tags, block_tag, inline_tag, statement

_ANCHOR = re.compile(r"""<a\s+(?:name|id)=["']([^"']+)["'][^<>]*>|\{ ?#([\w-]+) ?\}""")
_INLINE_IMAGE = re.compile(
    r"(data:[\w/+.;=-]{1,80};base64,)"
    r"""(?:[\w+/]{0,80}+(?:\n *+[\w+/]{60,80}+){3,}+(?:\n *+[\w+/]*+)?=*+(?=\n?[)"'>])|[\w+/=%-]{200,}+)"""
)
_CONSTANT = re.compile(r"""const (\w+) = (?:(['"])((?:\\.|(?!\2).)*+)\2|([\d.]+));?$""", re.M)
_NOTE_MARK = re.compile(r"\[\^[^ \n\]]{1,999}+\]")
_DEFINITION = re.compile(
    r"\[([^\[\]\n]+)\]:\s*(?P<address>\w+://|mailto:|data:|[#/<]|\.\.?/|\S+\.(?:mdx?|html?|png)\b)?"
)
_WINDOWS_PATH = re.compile(r"(?:\\\\[\w.$-]+(?=\\[^\W_])|\b[A-Za-z]:(?=\\[^\\])|%\w+%(?=\\[^\\]))[^\s`|<>\[\]]*")
_MKDOCS_TAB, _AS_ADMONITION = '=== "', '!!! tab\x02 "'
_MOST_LEVELS = 2 * DEEPEST + 5  # a list and its item are a level each
_MOST_FIELDS = 20_000  # characters of front matter, which every chunk carries


def slug(heading: str) -> str:
    """The anchor that GitHub and most site generators give a heading."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _filters(fields: dict[Any, Any], warnings: list[str]) -> dict[str, Any]:
    """The simple fields, which filters can use."""
    meta, room = {}, _MOST_FIELDS
    for name, value in fields.items():
        if value is None or isinstance(value, dict):
            continue
        items = value if isinstance(value, list) else [value]
        simple = (item for item in items if not isinstance(item, list | dict | tuple))
        kept = [item if isinstance(item, str | int) else str(item) for item in simple]
        if (length := sum(len(str(part)) for part in (name, *kept))) > room:
            warnings.append(f"front matter: {name} is left out, as filters hold at most {_MOST_FIELDS:,} characters")
        else:
            meta[str(name)], room = kept if isinstance(value, list) else kept[0], room - length
    return meta


def _link_definition(state: StateBlock, line: int, last: int, silent: bool) -> bool:
    """`[ERROR]: Timeout` is text, unless a link uses it."""
    found = _DEFINITION.match(state.src, state.bMarks[line] + state.tShift[line])
    meant = found and ((found["address"] and not silent) or found[1].lower() in state.env["labels"])
    return bool(meant) and reference(state, line, last, silent)


def _table(state: StateBlock, line: int, last: int, silent: bool) -> bool:
    """markdown-it fills short rows up, with three tokens for each cell."""
    before, found = len(state.tokens), table(state, line, last, silent)
    state.env["growth"].add(2 * (len(state.tokens) - before), FILLED_CELLS)
    return found


def _note_mark(state: StateInline, silent: bool) -> bool:
    """The plugin would look for the end of each `[^` up to that of the line."""
    return bool(_NOTE_MARK.match(state.src, state.pos, state.posMax)) and footnote_ref(state, silent, always_match=True)


def _path_backslash(state: StateInline, silent: bool) -> bool:
    """In a Windows path, a backslash escapes nothing."""
    if state.src[state.pos] != "\\":
        return False
    start = max(0, state.pos - 260)
    for path in _WINDOWS_PATH.finditer(state.src, start, min(state.posMax, state.pos + 260)):
        if path.start() <= state.pos < path.end():
            end = state.pos + len(state.src[state.pos : path.end()].rstrip("*_~.,;:)"))
            if not silent:
                state.push("text", "", 0).content = state.src[state.pos : end]
            state.pos = end
            return True
    return False


def _extra_cells(state: StateCore) -> None:
    """markdown-it drops the cells that a row has more than its header. They go into the last one."""
    lines, row, count = state.src.split("\n"), "", 0
    for place, token in enumerate(state.tokens):
        if token.type == "tr_open" and token.map:
            row, count = lines[token.map[0]].lstrip("> \t").rstrip().removeprefix("|"), 0
        count += token.type == "td_open"
        if token.type == "tr_close" and count:
            cells = escapedSplit(row)
            if any(cell.strip() for cell in cells[count:]):
                state.tokens[place - 2].content = "|".join(cells[count - 1 :]).strip(" |")


@functools.cache
def _parser(mdx: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _MOST_LEVELS}).enable(["table", "strikethrough"])
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # no link is followed
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    parser.use(footnote_plugin, inline=False, move_to_end=False).use(admon_plugin)
    parser.use(container_plugin, "notice", validate=lambda words, *_: bool(re.match(r"\s*\{?[a-zA-Z]", words)))
    parser.block.ruler.at("reference", _link_definition, {"alt": ["paragraph"]})
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    parser.inline.ruler.at("footnote_ref", _note_mark)
    parser.inline.ruler.before("escape", "path", _path_backslash)
    parser.core.ruler.after("block", "extra_cells", _extra_cells)
    if mdx:
        parser.disable(["code", "html_block", "html_inline"])
        parser.block.ruler.before("table", "tag", block_tag, {"alt": ["paragraph", "reference", "blockquote"]})
        parser.block.ruler.before("table", "statement", statement)
        parser.inline.ruler.after("autolink", "tag", inline_tag)
    return parser


class _Writer:
    """HTML from markdown-it's tokens."""

    def __init__(self, tokens: list[Token], mdx: bool, growth: Growth) -> None:
        self.warnings: list[str] = []
        self._tokens, self._growth = tokens, growth
        every = (part for token in tokens for part in token.children or [token])
        tags = (tag for part in every if part.type.startswith("html_") for tag in TAG.finditer(part.content))
        self._tags = Tags({tag[2].lower() for tag in tags if tag[1]}, mdx)
        self._constants: dict[str, str] = {}
        self._slugs: Counter[str] = Counter()

    def blocks(self) -> Iterator[str]:
        for place, token in enumerate(self._tokens):
            if token.level >= _MOST_LEVELS - 1:
                raise TooDeepError
            if token.type == "inline":
                previous = self._tokens[place - 1]
                text = "".join(self._inline(token.children or []))
                yield re.sub(r"\{ ?#[\w-]+ ?\}", "", text) if previous.type == "heading_open" else text
            elif token.type == "heading_open":
                yield f'<{token.tag} id="{escape(self._anchor(self._tokens[place + 1]))}">'
            elif token.type == "admonition_open" and token.meta["tag"] == "tab\x02":
                yield f'<div role="tabpanel" data-tab="{escape(token.content)}">'
                self._tokens[place + 2].children = []
            else:
                yield self._block(token)

    def _block(self, token: Token) -> str:
        if token.type in ("fence", "code_block"):
            return f'<pre data-language="{escape(token.info.strip())}">\n{escape(token.content)}</pre>'
        if token.type == "html_block":
            return self._tags.as_html(token.content, inline=False)
        if token.type == "footnote_reference_open":
            return f'<div class="footnote" id="note-{escape(token.meta["label"])}">'
        if token.type == "footnote_reference_close":
            return "</div>"
        if token.type == "container_notice_open":
            kind, _, title = re.sub(r"[\[\]{}]", " ", token.info).strip().partition(" ")
            return f"<div><dl><dt>{escape(kind.capitalize())}: {escape(title)}</dt></dl>"
        if token.type == "statement":
            self._statement(token)
        if token.type == "bullet_list_open":
            return f'<ul data-bullet="{token.markup}">'
        start = f' start="{token.attrs["start"]}"' if "start" in token.attrs else ""
        return f"<{'/' * (token.nesting < 0)}{token.tag}{start}>" if token.tag else ""

    def _statement(self, token: Token) -> None:
        for name, _, text, number in _CONSTANT.findall(token.content):
            self._constants[name] = text or number
        for file in re.findall(r"from ['\"]([^'\"]+\.mdx?)['\"]", token.content):
            self.warnings.append(not_included((token.map or [0])[0] + 1, file))

    def _constant(self, name: re.Match[str]) -> str:
        return self._growth.repeated(self._constants.get(name[1], name[0]), "constants")

    def _anchor(self, heading: Token) -> str:
        if given := _ANCHOR.search(heading.content):
            return given[1] or given[2]
        name = slug("".join(part.content for part in heading.children or [] if part.type in ("text", "code_inline")))
        self._slugs[name] += 1
        return f"{name}-{self._slugs[name] - 1}" if self._slugs[name] > 1 else name

    def _inline(self, tokens: list[Token]) -> Iterator[str]:
        marks: list[str] = []
        for place, token in enumerate(tokens):
            if token.type in ("em_open", "strong_open"):
                marks.append(token.markup * _is_literal(tokens, place))
                yield marks[-1]
            elif token.type in ("em_close", "strong_close"):
                yield marks.pop()
            elif token.type == "text":
                yield escape(re.sub(r"\{(\w+)\}", self._constant, token.content))
            elif token.type == "code_inline":
                yield f"`{escape(token.content)}`"
            elif token.type == "html_inline":
                yield self._tags.as_html(token.content, inline=True)
            elif token.type == "image":
                yield f'<img alt="{"".join(escape(part.content or " ") for part in token.children or [])}">'
            elif token.type in ("link_open", "link_close"):
                yield f'<a href="{escape(str(token.attrGet("href")))}">' if token.nesting > 0 else "</a>"
            elif token.type == "footnote_ref":
                yield '<a href="#note-{0}">{0}</a>'.format(escape(token.meta["label"]))
            elif token.type == "softbreak":  # a line that does not read on is often an item or a label
                yield " " if "".join(part.content for part in tokens[place + 1 : place + 4])[:1].islower() else "<br>"
            else:
                yield {"hardbreak": "<br>", "s_open": "<s>", "s_close": "</s>"}.get(token.type, "")


def _is_literal(tokens: list[Token], place: int) -> bool:
    """Whether marks of emphasis belong to the text, as in `2*3*4`, `/srv/*/logs/*` and `__init__.py`."""
    before = tokens[place - 1].content[-1:] if place and tokens[place - 1].type == "text" else ""
    if tokens[place].markup == "__":
        return bool(re.fullmatch(r"[a-z_]+", tokens[place + 1].content))
    return before.isdigit() or before in ("/", "\\") or (before.isalpha() and tokens[place].markup == "*")


def read_markdown(text: str, *, mdx: bool = False) -> Content:
    growth = Growth(len(text))
    fields, text = front_matter(_INLINE_IMAGE.sub(r"\1…", text))
    mdx = mdx or bool(re.search(r"^<Tabs\b", text, re.M))  # Docusaurus takes MDX in .md files too
    labels = {label.lower() for label in re.findall(r"\]\[([^\[\]\n]+)\]", text)}
    tokens = _parser(mdx).parse(text.replace(_MKDOCS_TAB, _AS_ADMONITION), {"labels": labels, "growth": growth})
    writer = _Writer(tokens, mdx, growth)
    meta = _filters(fields, writer.warnings)
    html = "".join(writer.blocks()).replace(escape(_AS_ADMONITION), _MKDOCS_TAB).replace(_AS_ADMONITION, _MKDOCS_TAB)
    content, title = read_html(f"<body>{html}", growth), meta.pop("title", None)
    return Content(content.blocks, str(title) if title else None, meta, writer.warnings + content.warnings)
