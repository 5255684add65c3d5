"""reStructuredText through docutils, with Sphinx's directives and roles as far as they hold text."""

import re
import threading
from collections.abc import Callable
from html import escape
from typing import Any
from unittest.mock import patch

from docutils import core, nodes, statemachine
from docutils.parsers.rst import Directive, directives, roles

from ..blocks import Content, Growth, UnreadableError, not_included
from ..html.reader import read_html
from .rst_parser import Reader

_LONGEST_LINE = 100_000
_MOST_LINES = 100_000  # docutils copies the rest of them for every list and directive
_PICTURE = re.compile(
    r"( (?:image|figure):: ++data:[\w/+.;=-]{1,80},)(?:\S{200,}+|\S*+(?:\n ++[\w+/=]{60,}+$)++)(?! *+\|)", re.M
)
_SETTINGS = {
    "_disable_config": True,
    "file_insertion_enabled": False,
    "report_level": 5,
    "halt_level": 5,
    "line_length_limit": _LONGEST_LINE,
    "strip_comments": True,
    "doctitle_xform": False,
    "docinfo_xform": False,
    "syntax_highlight": "none",
    "initial_header_level": 1,
    "embed_stylesheet": False,
    "output_encoding": "unicode",
}
_CODE = re.compile(
    "code|code-block|sourcecode|code-tab|doctest|test(?:code|output)|math|productionlist|graphviz|mermaid"
)
_TABS = re.compile("tab|tab-item|group-tab|code-tab")
_NO_TEXT = re.compile(
    "toctree|contents|index|highlight|meta|tabularcolumns|default-(?:domain|role)|role|(?:py:)?(?:current)?module"
    "|program|test(?:setup|cleanup)"
)
_ELSEWHERE = re.compile(r"include|literalinclude|auto\w+")
_LEADS = {
    "versionadded": "Added in version",
    "versionchanged": "Changed in version",
    "versionremoved": "Removed in version",
    "deprecated": "Deprecated since version",
    "seealso": "See also",
    "todo": "To do",
}
# docutils looks directives and roles up in its modules, and has no other place for those of one document.
_lookups = threading.Lock()


def _html(markup: str) -> Any:
    return nodes.raw("", markup, format="html")


class _AnyOption(dict[str, Callable[[str | None], str]]):
    def __missing__(self, name: str) -> Callable[[str | None], str]:
        return lambda value: value or ""


class _Other(Directive):  # type: ignore[misc]
    """A directive that docutils does not know: its argument leads its content."""

    optional_arguments, final_argument_whitespace, has_content = 1, True, True
    option_spec = _AnyOption(name=directives.unchanged)

    def run(self) -> list[Any]:
        name, argument = self.name.lower(), "".join(self.arguments)
        if _NO_TEXT.fullmatch(name):
            return []
        body = nodes.container()
        if _ELSEWHERE.fullmatch(name):
            self.state.document.left_out.append(not_included(self.lineno, argument))
        shown = [f"{key}: {value}" for key, value in self.options.items() if key in ("type", "default", "value")]
        lead = "" if name in ("only", "ifconfig") or _ELSEWHERE.fullmatch(name) else argument
        if _CODE.fullmatch(name):
            language, _, rest = ("", "", argument) if name == "math" else argument.partition("\n")
            text = "\n".join([rest, *self.content])
            body += _html(f'<pre data-language="{escape(language)}">{escape(text)}</pre>')
            lead = language if name == "code-tab" else self.options.get("caption", "")
        else:
            self.state.nested_parse(self.content, self.content_offset, body, match_titles=name == "only")
        if _TABS.fullmatch(name):
            return [_html(f'<div role="tabpanel" data-tab="{escape(lead)}">'), body, _html("</div>")]
        lead = " ".join([_LEADS.get(name, ""), lead, *[f"({', '.join(shown)})"] * bool(shown)]).strip()
        signature = ":" in name or name in ("function", "method", "option")
        words = [nodes.Text(lead)] if signature else self.state.inline_text(lead, self.lineno)[0]
        tag = "dt" if body.children else "p"
        return [_html(f"<dl><{tag}>"), nodes.inline("", "", *words), _html(f"</{tag}></dl>"), body]


def _other_role(name: str, _source: str, text: str, *_where: Any) -> tuple[list[Any], list[Any]]:
    """A reference shows its label, or else its target."""
    label, mark, _ = text.rpartition(" <")
    shown = label if mark and text.endswith(">") else text.lstrip("~!")
    return [nodes.Text(shown.replace("\x00", "\\") if name == "math" else shown.replace("-->", "→"))], []


def _parse(text: str, left_out: list[str], growth: Growth) -> Any:
    known_directive, known_role = directives.directive, roles.role

    def directive(name: str, language: Any, document: Any) -> tuple[Any, list[Any]]:
        document.left_out = left_out
        ours = name == "class" or any(pattern.fullmatch(name.lower()) for pattern in (_CODE, _NO_TEXT, _ELSEWHERE))
        return (None if ours else known_directive(name, language, document)[0]) or _Other, []

    def role(name: str, *where: Any) -> tuple[Any, list[Any]]:
        return (None if name == "math" else known_role(name, *where)[0]) or _other_role, []

    with _lookups, patch.object(directives, "directive", directive), patch.object(roles, "role", role):
        return core.publish_doctree(text, reader=Reader(growth), settings_overrides=_SETTINGS)


def _as_typed(node: Any, warnings: list[str]) -> list[Any]:
    """What is to stand in a node's place."""
    if isinstance(node, nodes.Text):  # a backslash before a letter escapes nothing, and is a path's
        return [nodes.Text(re.sub(r"\x00(?=[^\W_])", r"\\", node))]
    if not isinstance(node, nodes.system_message):
        node[:] = [part for child in node.children for part in _as_typed(child, warnings)]
        return [node]
    # What docutils could not parse stands in its error.
    failed = node["level"] >= 3 or "disabled" in node.astext() or "deactivated" in node.astext()
    source = [part for part in node.children if isinstance(part, nodes.literal_block) and failed]
    if any(re.search(r"^ *+:(?:file|url):", part.astext(), re.M) for part in source):
        warnings.append(not_included(node.get("line"), "file"))
        return []
    return [part for block in source for part in _as_typed(block, warnings)]


def read_rst(text: str) -> Content:
    growth, text = Growth(len(text)), _PICTURE.sub(r"\1…", text)
    lines = statemachine.string2lines(text, convert_whitespace=True)
    if len(lines) > _MOST_LINES:
        raise UnreadableError(f"it has more than {_MOST_LINES:,} lines; split it")
    if max(map(len, lines), default=0) > _LONGEST_LINE:
        raise UnreadableError(f"a line of it has more than {_LONGEST_LINE:,} characters; break it")
    warnings: list[str] = []
    (tree,) = _as_typed(_parse(text, warnings, growth), warnings)
    for image in tree.findall(nodes.image):
        image.attributes = {**image.attributes, "alt": image.get("alt", ""), "uri": "image.png", "loading": "link"}
        image.attributes.pop("scale", None)  # to scale, the writer would open the file
    content = read_html(core.publish_from_doctree(tree, writer="html5", settings_overrides=_SETTINGS), growth)
    return Content(content.blocks, warnings=warnings + content.warnings)
