"""What wikis and site generators mean by their markup: furniture, styles, tabs and notes."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ..._text.words import squash
from ..blocks import DEEPEST
from ..notation import LOWERED, RAISED, STRUCK

_FURNITURE = (
    "head, title, script, style, template, noembed, noframes, datalist, rp, nav, [role=navigation], [role=search], "
    ":is(.breadcrumbs, .breadcrumb):not(span, b), a[class*=skip][href^='#'], "
    # Confluence
    "#breadcrumb-section, #breadcrumbs, .page-metadata, #footer > .footer-body, .toc-macro, "
    # Sphinx, MkDocs and Docusaurus
    "a.headerlink, a.hash-link, .mobile-nav, .tabbed-set > input, .sd-tab-set > input, input.md-toggle, .linenos, "
    ".katex-html, "
    # The way back from a note
    "[role=doc-backlink], .footnote-back, .footnote-backref, [data-footnote-backref], .footnote > .label, "
    ".footnote > .backrefs"
)
_NOTES = (
    "li[id^=footnote-], li[id^=endnote-], .footnotes li[id], .footnote li[id], [role=doc-endnotes] li[id], "
    ".footnote[id]:not(sup, a, span), [role=doc-footnote][id], div[id^=ftn], div[id^=sdfootnote]"
)
_PANELS = "[role=tabpanel], .tabbed-block"
_UNFOLDS = re.compile(r"\btabs?\b|tab-?(?:pan|item|content|bed)|collaps|accordion|expand|toggle|spoiler", re.I)
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_MARKS = {
    STRUCK: re.compile(r"text-decoration[\w-]{0,20}+\s*:[^;:]*line-through", re.I),
    RAISED: re.compile(r"vertical-align\s*:\s*super", re.I),
    LOWERED: re.compile(r"vertical-align\s*:\s*sub", re.I),
}
_ROLES = {
    "heading": "h2",
    "table": "table",
    "grid": "table",
    "row": "tr",
    "cell": "td",
    "gridcell": "td",
} | dict.fromkeys(("columnheader", "rowheader"), "th")
_TAG_MARKS = {"sup": RAISED, "sub": LOWERED, "s": STRUCK, "strike": STRUCK, "del": STRUCK}


def _marks_in(style: str) -> str:
    return "".join(mark for mark, pattern in _MARKS.items() if pattern.search(style))


class Conventions:
    """Elements are known by their `mem_id`."""

    def __init__(self, tree: LexborHTMLParser) -> None:
        self.furniture = {node.mem_id for node in tree.css(_FURNITURE)}
        targets = {link.attrs.sget("href")[1:] for link in tree.css("a[href^='#']")}
        self.notes = {name: note for note in tree.css(_NOTES) if (name := note.id) and name in targets}
        controls = ("aria-controls", "data-target", "data-bs-target", "onclick")
        self._controlled = targets | {
            word
            for name in controls
            for node in tree.css(f"[{name}]")
            for word in re.findall(r"[\w-]+", node.attrs.sget(name))
        }
        self._class_marks: dict[str, str] = {}
        for rule in (rule for sheet in tree.css("style") for rule in sheet.text().split("}")):
            selectors, _, style = rule.rpartition("{")
            for selector in selectors.split(",") if (marks := _marks_in(style)) else ():
                if simple := re.fullmatch(r"\w*\.([\w-]+)", selector.strip()):
                    self._class_marks[simple[1]] = marks
        self.tab_labels = {
            panel.mem_id: panel.attrs.sget("data-tab") for panel in tree.css("[data-tab][role=tabpanel]")
        }
        for bar in tree.css("[role=tablist], .tabbed-labels"):
            self._label_panels(bar)

    def _label_panels(self, bar: LexborNode) -> None:
        """A bar's labels belong to the panels that follow it, in their order."""
        node, climbed = bar, 0
        while not _next_element(node) and node.parent and climbed < DEEPEST:
            node, climbed = node.parent, climbed + 1
        after = _next_element(node)
        if not (panel := after.css_first(_PANELS) if after else None):
            return
        labels = [squash(tab.text()) for tab in bar.css("[role=tab]") or bar.css("label")]
        panels: list[LexborNode] = []
        while panel and len(panels) < len(labels):
            panels.append(panel)
            panel = _next_element(panel)
        if labels and len(panels) == len(labels):
            self.furniture.add(bar.mem_id)
            self.tab_labels.update((panel.mem_id, label) for panel, label in zip(panels, labels, strict=True))

    def marks(self, tag: str, attributes: dict[str, str]) -> str:
        by_class = (self._class_marks.get(name, "") for name in attributes.get("class", "").split())
        by_style = _marks_in(attributes["style"]) if "style" in attributes else ""
        return "".join(dict.fromkeys(_TAG_MARKS.get(tag, "") + by_style + "".join(by_class)))

    @staticmethod
    def font(attributes: dict[str, str]) -> str | None:
        """The font that an element sets. Word's export writes Greek letters as Latin ones in Symbol."""
        found = re.search(r"(?<![\w-])font-family\s*:[\s'\"]*([^;,'\"]+)", attributes.get("style", ""))
        return found[1] if found else attributes.get("face")

    @staticmethod
    def acts_as(tag: str, attributes: dict[str, str]) -> str:
        """The element that a role or a style makes of this one."""
        display = re.search(r"display\s*:\s*(block|flex|grid|list-item|table)\b", attributes.get("style", ""))
        return _ROLES.get(attributes.get("role", ""), "div" if display and tag == "span" else tag)

    def is_hidden(self, attributes: dict[str, str]) -> bool:
        """Hidden for good, and not just until the reader opens a tab or unfolds it."""
        if attributes.get("hidden", "until-found") == "until-found" and not _HIDDEN.search(attributes.get("style", "")):
            return False
        names = " ".join(attributes.get(name, "") for name in ("role", "class", "id"))
        return not (_UNFOLDS.search(names) or attributes.get("id") in self._controlled)


def _next_element(node: LexborNode) -> LexborNode | None:
    following = node.next
    while following and not following.is_element_node:
        following = following.next
    return following
