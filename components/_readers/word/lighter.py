"""Leaving out what cannot change the text. mammoth's time and memory go by the number of elements."""

from lxml import etree

from ..packages import Element

_LOOKS = ("tblPr", "tblPrEx", "tblGrid", "trHeight", "cnfStyle", "tcW", "tcBorders", "tcMar", "shd", "vAlign", "sectPr")


def lighten(root: Element) -> None:
    etree.strip_elements(root, *(f"{{*}}{name}" for name in (*_LOOKS, "lastRenderedPageBreak")), with_tail=False)
    for holder in list(root.iter("{*}rPr", "{*}pPr", "{*}tcPr", "{*}trPr")):
        if not len(holder):
            holder.getparent().remove(holder)
    space = root.tag.partition("}")[0] + "}"
    first = None  # of neighbouring runs of plain text
    for run in list(root.iter(f"{space}r")):
        if any(part.tag != f"{space}t" for part in run):
            first = None
        elif first is not None and run.getprevious() is first:
            first.extend(list(run))
            run.getparent().remove(run)
        else:
            first = run
