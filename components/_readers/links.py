"""How a link's address stands in the text."""

import re

from .._text.words import squash

_GOES_NOWHERE = re.compile(r"#|$|(?:javascript|data|blob|cid|about):", re.I)
# A page in the same folder is indexed itself, and its file's name only draws searches for it to the wrong page.
_NEIGHBOUR = re.compile(r"(?:\./)?[^:?#/]*\.(?:mdx?|x?html?|rst|adoc)(?:#|$)", re.I)
_ADDRESS = re.compile(r" \((?:[a-z]++://|\.{0,2}/|[\w./+-]{1,200}?(?:@|\.[a-z]{2,5}\b))[^\s()]*+\)")
_SCHEME = re.compile(r"^(?:mailto:|tel:|https?://)?(?:www\.)?", re.I)


def _bare(address: str) -> str:
    return _SCHEME.sub("", address.replace(" ", "")).rstrip("/").lower()


def address_after(text: str, address: str) -> str:
    """Such as ` (https://example.com/form)`, or nothing where the address would tell no more than the text."""
    address = squash(address)
    if _GOES_NOWHERE.match(address) or _NEIGHBOUR.match(address) or not text.strip() or text.strip(" `<>") == address:
        return ""
    spelled = _SCHEME.match(address) and address != _SCHEME.sub("", address) and _bare(address) in _bare(text)
    return "" if spelled and "." in _bare(address) else f" ({address.removeprefix('mailto:')})"


def without_addresses(text: str) -> str:
    """A chunk's text without what `address_after` has added."""
    return _ADDRESS.sub("", text)
