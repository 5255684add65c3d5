"""What single elements say in their attributes: pictures, form fields, formulas and anchors."""

import re

from selectolax.lexbor import LexborNode

from ..._text.words import squash
from ..formulas import mathml

Attributes = dict[str, str]
_FILE_NAME = re.compile(r"\S+\.(?:png|jpe?g|gif|svg|webp|bmp|emf|wmf)", re.I)


def shown_text(node: LexborNode, attributes: Attributes) -> str | None:
    """The text of an element that has it elsewhere than in its children."""
    if node.tag == "math":
        return squash(mathml(node))
    if node.tag == "select":
        chosen = node.css("option[selected]") or node.css("option")[:1]
        return f" {', '.join(option.text() for option in chosen)} "
    if node.tag == "input":
        kind = attributes.get("type", "").lower()
        if kind in ("checkbox", "radio"):
            return " ☑ " if "checked" in attributes else " ☐ "
        return "" if kind in ("hidden", "password") else f" {attributes.get('value', attributes.get('alt', ''))} "
    is_icon = node.tag in ("i", "span") and node.child is None and attributes.keys() & {"aria-label", "title"}
    if is_icon or node.tag == "img" or (node.tag == "svg" and not node.css_first("text")):
        title = node.css_first("title")
        text = squash(
            attributes.get("alt", attributes.get("aria-label", title.text() if title else attributes.get("title", "")))
        )
        if not text or _FILE_NAME.fullmatch(text):
            return ""
        after = node.next
        return f" {text}" + ("" if after and (after.text_content or " ")[0] in ".,;:!?)" else " ")
    return None


def anchor(heading: LexborNode) -> str | None:
    """The heading's id, that of an element in it or just before it, or that of the section which it opens."""
    if named := heading.css_first("[id], a[name]"):
        return named.id or named.attrs.get("name")
    before = heading.prev
    before = before.prev if before and before.is_text_node and not before.text().strip() else before
    if before and before.tag == "a" and before.child is None and (name := before.id or before.attrs.get("name")):
        return name
    parent = heading.parent
    return (
        parent.id if parent and (parent.tag == "section" or "section" in parent.attrs.sget("class").split()) else None
    )
