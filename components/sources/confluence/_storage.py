"""Confluence's storage format as HTML.

Its rendered view is not used. That is made with the account's rights, and would bring the text of a restricted page
into an open one that includes it.
"""

import re

from bs4 import BeautifulSoup, Tag

from ..._readers.html.reader import from_xhtml

_UNSEEN = ("ac:parameter", "ac:placeholder", "ac:task-id", "ac:task-uuid", "ac:task-status", "ac:adf-attribute")
_AS_HTML = {"ac:task-list": "ul", "ac:task": "li", "ac:plain-text-body": "pre"} | dict.fromkeys(
    ("ac:layout", "ac:layout-section", "ac:layout-cell", "ac:rich-text-body", "ac:adf-content", "ac:caption"), "div"
)
_BODIES = ["ac:rich-text-body", "ac:plain-text-body"]
_NOTICES = ("info", "note", "tip", "warning")
_FOR_SOME_READERS = re.compile(r"(?:show|hide)-?(?:if|to|from)|restrict|secure|visib")
_OF_READERS = {"group", "groups", "user", "users"}
_SIGNS = {"tick": "✓", "cross": "✗", "warning": "⚠"}


def _attribute(tag: Tag | None, *names: str) -> str:
    return next((str(tag[name]) for name in names if tag and tag.get(name)), "")


def _macro(tag: Tag, soup: BeautifulSoup) -> str | None:
    """Leaves its title and its body. Returns its name instead where it shows them to some readers only."""
    name = _attribute(tag, "ac:name")
    values = {_attribute(each, "ac:name"): each.get_text() for each in tag.find_all("ac:parameter", recursive=False)}
    if not tag.find(_BODIES, recursive=False):
        tag.replace_with(values.get("title") or values.get("key") or "")  # a status, or an issue
    elif _FOR_SOME_READERS.match(name) or _OF_READERS & values.keys():
        tag.extract()
        return name
    elif label := ": ".join(filter(None, [name.title() * (name in _NOTICES), values.get("title")])):
        tag.insert(0, soup.new_tag("p", string=label))
    return None


def _in_words(tag: Tag) -> str | None:
    """For an element that is no more than a few words."""
    if tag.name == "ac:link" and not tag.get_text().strip():
        named = _attribute(tag.find(True), "ri:content-title", "ri:filename", "ri:username", "ri:space-key")
        return named or _attribute(tag, "ac:anchor") or "@user"
    if tag.name == "ac:emoticon":
        name = _attribute(tag, "ac:name")
        return _SIGNS.get(name) or _attribute(tag, "ac:emoji-fallback") or f"({name})"
    return _attribute(tag, "datetime") if tag.name == "time" and not tag.get_text().strip() else None


def as_html(storage: str) -> tuple[str, str | None]:
    """And a warning of what is left out."""
    soup, hidden = BeautifulSoup(f"<body>{from_xhtml(storage)}</body>", "html.parser"), set()
    for tag in reversed(soup.find_all(True)):
        if tag.name in ("ac:structured-macro", "ac:macro"):
            hidden.add(_macro(tag, soup))
        elif (words := _in_words(tag)) is not None:
            tag.replace_with(words)
        elif tag.name == "ac:task-status":
            tag.insert_after("[x] " if tag.get_text() == "complete" else "[ ] ")
        elif tag.name == "ac:image":
            tag.insert(0, soup.new_tag("img", alt=_attribute(tag, "ac:alt")))
        elif tag.name == "ac:adf-node" and tag.find_next_sibling("ac:adf-fallback"):
            tag.extract()
    for tag in soup.find_all(_UNSEEN):
        tag.extract()
    for tag in soup.find_all(list(_AS_HTML)):
        tag.name = _AS_HTML[tag.name]
    names = ", ".join(sorted(filter(None, hidden)))
    return str(soup), f"text that a macro shows only to some readers is left out ({names})" if names else None
