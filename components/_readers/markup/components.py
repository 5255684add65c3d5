"""Tags in Markdown: HTML, MDX components, and placeholders such as `<host>`, which are text."""

import re
from collections.abc import Container
from html import escape

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from ..._text.words import squash
from ..links import address_after

_BRACES = r"\{(?:[^{}]++|\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\})*+\}"
_VALUE = rf"""(?:"[^"]*+"|'[^']*+'|{_BRACES}|[^\s"'<>{{}}]+?(?=\s|/?>))"""
TAG = re.compile(rf"<(/?)([A-Za-z][\w.:-]*+)((?:\s++(?:[\w:@.-]++(?:\s*=\s*{_VALUE})?|{_BRACES}))*+)\s*+(/?)>|</?>")
_ATTRIBUTE = re.compile(rf"([\w:@.-]+)(?:\s*=\s*({_VALUE}))?|{_BRACES}")
_COMMENTS = {"{/*": "*/}", "<!--": "-->"}
_STATEMENT = re.compile(r"import\s+(?:['\"{*]|[\w$]+\s*(?:,|from\s))|export\s+(?:const|let|default|function|\{)")
_LONGEST_COMMENT = 20_000  # a longer one is text
_LONGEST_STATEMENT = 200  # lines, within which an open bracket may hold an empty line
_HTML = re.compile(
    "a|abbr|address|article|aside|audio|b|big|blockquote|body|br|button|caption|center|cite|code|col|colgroup|dd|del"
    "|details|dfn|div|dl|dt|em|figcaption|figure|font|footer|g|h[1-6]|head|header|hr|html|i|iframe|img|input|ins|kbd"
    "|label|li|link|main|mark|math|m(?:[ino]|row|frac|su[bp]|sqrt|text)|meta|nav|nobr|ol|p|path|picture|pre|q|s|samp"
    "|script|section|small|source|span|strike|strong|style|su[bp]|summary|svg|table|tbody|t[dhrt]|tfoot|thead|time|u"
    "|ul|var|video|wbr"
)
_LOOKS = re.compile(
    "class(?:Name)?|style|id|key|icon\\w*|color|src|img|sources|cols|width|height|size|variant|horizontal"
    "|groupId|queryString|syncKey|lazy|default(?:Open|Value)|open|on[A-Z]\\w*|client:\\w+|target|align"
)
_NAMING = ("title", "label", "heading", "header", "summary", "question", "caption", "name", "path", "query", "body")
_NOTICES = ("Note", "Tip", "Info", "Warning", "Caution", "Danger", "Important")


def _attributes(source: str) -> dict[str, str]:
    def unwrapped(value: str) -> str:
        inner = value[1:-1].strip() if value[:1] == "{" else value
        return squash(inner[1:-1] if inner[:1] in "\"'`" else inner)

    pairs = (pair.groups("") for pair in _ATTRIBUTE.finditer(source + " "))
    return {name: unwrapped(value) for name, value in pairs if name and not _LOOKS.fullmatch(name)}


class Tags:
    def __init__(self, closed: Container[str], mdx: bool) -> None:
        self._closed, self._mdx = closed, mdx  # `closed` has the names that the file has end tags for
        self._labels: dict[str, str] = {}  # of the tabs to come, by their value or their place
        self._tab = 0

    def as_html(self, source: str, *, inline: bool) -> str:
        """The source with only its real tags left as tags."""
        return TAG.sub(lambda tag: self._tag(tag, inline), source)

    def _tag(self, tag: re.Match[str], inline: bool) -> str:
        if not tag[2]:
            return "" if self._mdx else escape(tag[0])
        name = tag[2].lower()
        meant = name in self._closed or "=" in tag[3] or tag[4] or name in ("br", "hr", "wbr", "p", "li")
        if meant and self._mdx and tag[2][0].isupper():
            return self._component(tag, inline)
        if not meant or not _HTML.fullmatch(name):
            return escape(tag[0])
        attributes = re.sub(_BRACES, lambda value: f'"{escape(value[0][1:-1])}"', tag[3]) if self._mdx else tag[3]
        return f"<{tag[1]}{name}{attributes}>" + f"</{name}>" * bool(tag[4] and name != "br")

    def _component(self, tag: re.Match[str], inline: bool) -> str:
        """A component shows its title, its other settings and its children. A tab's label heads its content."""
        closing, name, source, empty = tag.groups()
        attributes = _attributes(source)
        title = next((attributes.pop(key) for key in _NAMING if attributes.get(key)), name * (name in _NOTICES))
        if name == "Tabs" and not closing:
            self._labels, self._tab = _tab_labels(attributes.pop("values", attributes.pop("items", ""))), 0
        if name in ("Tab", "TabItem", "Tabs.Tab") and not empty:
            self._tab += not closing
            value = attributes.get("value", "")
            label = escape(title or self._labels.get(value or str(self._tab), value))
            return "</section>" if closing else f'<section role="tabpanel" data-tab="{label}">'
        addresses = [attributes.pop(key) for key in ("href", "to", "url") if key in attributes]
        attributes |= {address: "" for address in addresses if address_after(name, address)}
        settings = ", ".join(f"{key}: {value}" if value else key for key, value in attributes.items())
        lead = escape(f"{title} ({settings})" if title and settings else title or settings)
        if closing or not lead:
            return "" if inline else "<p></p>"
        return f" {lead} " if inline else f"<p>{lead}</p>" if empty else f"<dl><dt>{lead}</dt></dl>"


def _tab_labels(source: str) -> dict[str, str]:
    """From `[{label: 'A', value: 'a'}]` or `['A']`."""
    quoted = r"""(['"`])(.*?)\2"""
    entries = [
        {key: text for key, _, text in re.findall(rf"(label|value): ?{quoted}", entry)}
        for entry in re.findall(r"\{[^{}]*\}", source)
    ]
    by_place = {str(place): found[3] for place, found in enumerate(re.finditer(f"(){quoted}", source), start=1)}
    return {entry.get("value", ""): entry.get("label", "") for entry in entries} or by_place


def _tag_or_comment(source: str, start: int, end: int) -> tuple[re.Match[str] | None, int]:
    """The tag that starts here, and where it or a comment ends. That is 0 if there is neither."""
    for opening, closing in _COMMENTS.items():
        if source.startswith(opening, start):
            place = source.find(closing, start + len(opening), min(end, start + _LONGEST_COMMENT))
            return None, place + len(closing) if place >= 0 else 0
    tag = TAG.match(source, start, end)
    return tag, tag.end() if tag else 0


def inline_tag(state: StateInline, silent: bool) -> bool:
    """MDX's tags and comments within a line."""
    tag, end = _tag_or_comment(state.src, state.pos, state.posMax)
    if tag and not silent:
        state.push("html_inline", "", 0).content = tag[0]
    state.pos = end or state.pos
    return bool(end)


def block_tag(state: StateBlock, line: int, last: int, silent: bool) -> bool:
    """MDX's tags and comments on lines of their own. Unlike in HTML, what follows them is Markdown."""
    start = state.bMarks[line] + state.tShift[line]
    tag, end = _tag_or_comment(state.src, start, state.eMarks[last - 1])
    if not end:
        return False
    final = line + state.src.count("\n", start, end)
    rest = state.src[end : state.eMarks[final]].strip()
    whole_line = tag and tag[2] and tag[2][0].isupper() and rest.endswith(f"</{tag[2]}>")
    if rest and not whole_line:
        return False
    if not silent:
        if tag:
            state.push("html_block", "", 0).content = tag[0]
        if whole_line:
            body, mark, name = rest.rpartition("</")
            text = state.push("inline", "", 0)
            text.content, text.children = body, []
            state.push("html_block", "", 0).content = mark + name
        state.line = final + 1
    return True


def statement(state: StateBlock, line: int, last: int, silent: bool) -> bool:
    """MDX's imports and exports, which run to an empty line outside brackets."""
    if state.level or line < state.env.get("unclosed", 0) or not _STATEMENT.match(state.src, state.bMarks[line]):
        return False
    end, depth = line, 0
    while end < last and (not state.isEmpty(end) or (depth > 0 and end < line + _LONGEST_STATEMENT)):
        text = state.src[state.bMarks[end] : state.eMarks[end]]
        if end > line and depth <= 0 and text.startswith(("#", "<")):
            break
        depth += sum(map(text.count, "{[(")) - sum(map(text.count, "}])"))
        end += 1
    if depth > 0:
        state.env["unclosed"] = end - _LONGEST_STATEMENT  # so that a long run of lines is not searched from each
        return False
    if not silent:
        token = state.push("statement", "", 0)
        token.content, token.map = state.getLines(line, end, 0, False), [line, end]
        state.line = end
    return True
