"""A site's page without what stands around every page of that site."""

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from .._readers.blocks import Growth
from .._readers.html.limits import check_tags
from .._readers.html.reader import from_xhtml
from ._site import SiteError

_BESIDE_THE_TEXT = (
    "#comments, .comments-area, .md-sidebar, .mw-editsection, .mw-jump-link, .mw-cite-backlink, .printfooter, #siteSub"
)
_FRAME = (
    ":is(header, footer, aside):not(article *, section *, blockquote *, [role=note], :has(h1)), [role=banner], "
    "[role=contentinfo], [role=complementary], #footer, body > .footer, .sphinxsidebar"
)
_STUB = 600  # characters. A page that only asks for a login, or only leads on, has fewer


def _leave_only(main: LexborNode) -> None:
    node = main
    while node.tag != "body" and (parent := node.parent):
        for other in list(parent.iter(include_text=True)):
            if other.mem_id != node.mem_id and other.tag != "style":
                other.decompose()
        node = parent


def own_part(text: str) -> str:
    """Raises `SiteError` for a page that stands in for the real one, and `UnreadableError` for one past the limits."""
    text = from_xhtml(text)
    check_tags(text, Growth(len(text)))
    tree = LexborHTMLParser(text, options=LexborDocumentOptions.WO_EVENTS)
    if len(mains := tree.css("[role=main]") or tree.css("main:not([hidden])")) == 1:
        _leave_only(mains[0])
    for node in reversed(tree.css(f"body script, {_BESIDE_THE_TEXT}" + f", {_FRAME}" * (len(mains) != 1))):
        node.decompose()
    if len(" ".join(tree.body.text().split()) if tree.body else "") < _STUB:
        if tree.css_first("input[type=password]"):
            raise SiteError("asks for a login", 403)
        if tree.css_first("meta[http-equiv=refresh i][content*=url i]"):
            raise SiteError("only leads on to another page", 410)
    return tree.html or ""
