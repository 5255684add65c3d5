"""Handing mammoth the links that lead out of the document."""

import re

from lxml import etree

from ..blocks import Growth
from ..packages import Element, name_of
from .styles import value

LINK = "craigLink"  # the name of a link that is kept, while the others are stripped
_OPEN_XML = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_OPEN_XML}/officeDocument/2006/relationships"


class Links:
    """mammoth finds a link's address in a list beside the part, and reads only fields of the longer form."""

    def __init__(self, root: Element, stated: dict[str, tuple[str, str]], growth: Growth) -> None:
        self._addresses: list[str] = []
        for link in list(root.iter("{*}hyperlink", "{*}fldSimple")):
            if name_of(link) == "hyperlink":
                address = stated.get(next((name for key, name in link.items() if key.endswith("}id")), ""), ("", ""))[1]
                address += f"#{anchor}" if address and (anchor := value(link, "anchor")) else ""
            else:
                found = re.match(r'\s*HYPERLINK\s+"([^"]+)"', value(link, "instr"))
                address = found[1] if found else ""
            if growth.repeated(address, "links"):
                link.tag = link.tag.removesuffix(name_of(link)) + LINK
                link.attrib.clear()
                link.set(f"{{{_RELATIONS}}}id", str(len(self._addresses)))
                self._addresses.append(address)

    def xml(self) -> bytes:
        space = f"{{{_OPEN_XML}/package/2006/relationships}}"
        root = etree.Element(f"{space}Relationships")
        for number, address in enumerate(self._addresses):
            etree.SubElement(root, f"{space}Relationship", Id=str(number), Type="hyperlink", Target=address)
        return bytes(etree.tostring(root))
