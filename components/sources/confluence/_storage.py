"""Confluence's storage format as HTML.

Its rendered view is not used. That is made with the account's rights, and would bring the text of a restricted page
into an open one that includes it.
"""

import re
from collections.abc import Callable
from typing import Any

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
_SHOWN = ("title", "key", "body", "name", "user")  # of a status, an issue, a formula, a file and a profile
_NAVIGATION = ("toc", "anchor", "children", "pagetree", "attachments", "recently-updated", "livesearch")
_LABELS, _NAMING = ["ac:link-body", "ac:plain-text-link-body"], ("ac:link", "ac:parameter")
_OF_A_PERSON = {"ri:account-id": "accountId", "ri:userkey": "key", "ri:username": "username"}
Person = Callable[[str, str], dict[str, Any]]
_SIGNS = {"tick": "✓", "cross": "✗", "warning": "⚠"}


def _attribute(tag: Tag | None, *names: str) -> str:
    return next((str(tag[name]) for name in names if tag and tag.get(name)), "")


def _macro(tag: Tag, soup: BeautifulSoup) -> str | None:
    """Leaves its label and its body. Returns its name where what it shows is left out."""
    name = _attribute(tag, "ac:name")
    values = {_attribute(each, "ac:name"): each.get_text() for each in tag.find_all("ac:parameter", recursive=False)}
    if not (body := tag.find(_BODIES, recursive=False)):
        words = next((values[key] for key in _SHOWN if values.get(key)), "")
        tag.replace_with(f"(see {values.get('', 'another page')})" if name.endswith("include") else words)
        return None if words or name.endswith("include") or name in _NAVIGATION else name
    if _FOR_SOME_READERS.match(name) or _OF_READERS & values.keys():
        tag.extract()
        return name
    if name == "html":
        body.replace_with(BeautifulSoup(f"<div>{body.get_text()}</div>", "html.parser"))
    if label := ": ".join(
        filter(None, [name.title() * (name in _NOTICES), values.get("title") or values.get("label")])
    ):
        tag.insert(0, soup.new_tag("p", string=label))
    return None


def _in_words(tag: Tag, person: Person) -> str | None:
    """For an element that is no more than a few words."""
    if tag.name == "ri:user":
        asked = ((key, _attribute(tag, name)) for name, key in _OF_A_PERSON.items() if tag.get(name))
        return next((str(person(*pair).get("displayName", "@user")) for pair in asked), "@user")
    if tag.name in ("ri:page", "ri:blog-post", "ri:attachment", "ri:space"):
        is_labelled = tag.find_next_sibling(_LABELS) or (tag.parent and tag.parent.name not in _NAMING)
        return "" if is_labelled else _attribute(tag, "ri:content-title", "ri:filename", "ri:space-key")
    if tag.name == "ac:link" and not tag.get_text().strip():
        return _attribute(tag, "ac:anchor")
    if tag.name == "ac:emoticon":
        name = _attribute(tag, "ac:name")
        return _SIGNS.get(name) or _attribute(tag, "ac:emoji-fallback") or f"({name})"
    return _attribute(tag, "datetime") if tag.name == "time" and not tag.get_text().strip() else None


def as_html(storage: str, person: Person) -> tuple[str, str | None]:
    """And a warning of what is left out."""
    soup, hidden = BeautifulSoup(f"<body>{from_xhtml(storage)}</body>", "html.parser"), set()
    for tag in reversed(soup.find_all(True)):
        if tag.name in ("ac:structured-macro", "ac:macro"):
            hidden.add(_macro(tag, soup))
        elif (words := _in_words(tag, person)) is not None:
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
    return str(soup), f"what these macros show is left out: {names}" if names else None
