import pytest

from tests.support.documents import Pdf, body, chunks, docx, paragraph, run

FORM = "https://forms.example.org/leave?a=1"
SHORT_FIELD = f"""<w:fldSimple w:instr='HYPERLINK "{FORM}"'>{run("the form")}</w:fldSimple>"""


def linked_pdf(text="the form"):
    document = Pdf().new()
    for part, link in (("Use ", ""), (text, FORM), (".", "")):
        document.write(13, part, link)
    return document.data


def field(*parts):
    start, middle, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    return f"{start}<w:r><w:instrText>{parts[0]}</w:instrText></w:r>{middle}{run(parts[1])}{end}"


LINKS = {
    "a.html": f"Use <a href='{FORM}'>the <b>form</b></a>.",
    "inline.md": f"Use [the form]({FORM}).",
    "defined.md": f"Use [the form][1].\n\n[1]: {FORM}",
    "a.rst": f"Use `the form <{FORM}>`_.",
    "a.adoc": f"Use {FORM}[the form].",
    "field.docx": docx(paragraph(run("Use ") + field(f'HYPERLINK "{FORM}"', "the form") + run("."))),
    "short field.docx": docx(paragraph(run("Use ") + SHORT_FIELD + run("."))),
    "a.pdf": linked_pdf(),
}


@pytest.mark.parametrize("name", LINKS)
def test_a_link_keeps_its_address(name):
    assert body(LINKS[name], name[name.index(".") :]) == f"Use the form ({FORM})."


@pytest.mark.parametrize(
    ("address", "text"),
    [
        (FORM, FORM),
        ("https://www.example.org/", "example.org"),
        ("mailto:a@b.org", "a@b.org"),
        ("#top", "up"),
        ("next.html#a", "on"),
        ("javascript:go()", "go"),
    ],
)
def test_an_address_that_adds_nothing_is_left_out(address, text):
    assert body(f"<a href='{address}'>{text}</a>", ".html") == text


def test_a_printed_address_stands_once():
    assert body(linked_pdf(FORM), ".pdf") == f"Use {FORM}."


def test_a_headings_address_stands_below_it():
    (only,) = chunks(f"# Help\n## [Leave]({FORM})\nAsk early.")
    assert only.text == f"Help > Leave\n\n({FORM})\n\nAsk early."


@pytest.mark.parametrize("address", ["leave.pdf", "../forms/leave.html", "/wiki/Leave"])
def test_an_address_within_the_site_is_kept(address):
    assert body(f"[the form]({address})", ".md") == f"the form ({address})"
