import pytest
from hypothesis import given
from hypothesis import strategies as st

from haystack_integrations.components.craig._readers.blocks import UnreadableError
from tests.support.documents import Pdf, chunks, content, docx, paragraph, texts, word_table


def test_markdown_keeps_headings_anchors_and_code():
    text = (
        "---\ntitle: Guide\n---\n# Mail\n\nSee [the **list**](x.md)\\.\n\n## Ports {#p}\n\n```sh\n# not a "
        "heading\na\\.b\n```\n"
    )
    first, second = chunks(text)
    assert (first.text, first.anchor) == ("Guide > Mail\n\nSee the list.", "mail")
    assert (second.headings, second.anchor) == (["Mail", "Ports"], "p")
    assert second.text.endswith("```sh\n# not a heading\na\\.b\n```")


def test_every_part_of_a_table_has_its_header():
    parts = chunks(
        "# T\n\n| Name | Port |\n|---|---|\n" + "".join(f"| service {n} | {n} |\n" for n in range(60)), size=200
    )
    assert len(parts) > 5
    assert all("| Name | Port |" in part.text and part.text.endswith("|") for part in parts)


def test_a_label_stays_with_what_it_labels():
    first, second = texts(f"<p>{'word ' * 150}</p><p>Warning</p><p>{'hot ' * 30}</p>", ".html")
    assert "Warning" not in first
    assert second.startswith("file\n\nWarning\n\nhot")


def locked():
    document = Pdf().new("Secret")
    document.set_encryption("owner", "user")
    return document.data


def nested_tables(depth):
    return word_table([nested_tables(depth - 1) + paragraph("x")]) if depth else paragraph("core")


UNREADABLE = {
    "corrupt pdf": (b"%PDF-1.4 rubbish", ".pdf", "corrupt"),
    "encrypted": (locked(), ".pdf", "encrypted"),
    "scanned": (Pdf().new().data, ".pdf", "no text on any page"),
    "corrupt docx": (b"PK rubbish", ".docx", "corrupt"),
    "doc": (b"\xd0\xcf\x11\xe0" + bytes(99), ".docx", "corrupt"),
    "binary": (b"\x89PNG\x00\x01\x02 and more bytes", ".md", "binary"),
    "deep quotes": ("> " * 200 + "x", ".md", "nested more than 50 deep"),
    "deep lists": ("<ul><li>" * 51 + "x", ".html", "nested more than 50 deep"),
    "deep elements": ("<div>" * 500_000, ".html", "nested more than 10,000 deep"),
    "deep tables": (docx(nested_tables(21)), ".docx", "nested more than 20 deep"),
    "long docx": (docx("<w:p/>" * 300_001), ".docx", "300,000 paragraphs"),
    "deep rst": ("".join(f"{' ' * n}x\n\n" for n in range(400)), ".rst", "nested more than 50 deep"),
    "vast table": ("<table>" + "<tr><td colspan=1000 rowspan=3000>a<td>b" * 3000, ".html", "2,000,000 cells"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_unreadable_files_say_why(name):
    data, suffix, reason = UNREADABLE[name]
    with pytest.raises(UnreadableError, match=reason):
        content(data, suffix)


@pytest.mark.parametrize(
    ("data", "suffix"),
    [
        ("<ul><li>" * 50 + "core", ".html"),
        ("".join(f"{'  ' * n}- x\n" for n in range(49)) + "  " * 49 + "- core", ".md"),
        (docx(nested_tables(20)), ".docx"),
    ],
    ids=["html", "md", "docx"],
)
def test_nesting_up_to_the_limit_is_read(data, suffix):
    assert any("core" in text for text in texts(data, suffix))


@given(
    st.lists(st.tuples(st.sampled_from(["", "- ", "## ", "    ", "> "]), st.integers(1, 60)), max_size=12),
    st.integers(100, 300),
)
def test_chunks_lose_no_word_and_fit(lines, size):
    rows = [
        (mark, [f"w{n}x{i}" for i in range(min(count, 4) if mark == "## " else count)])
        for n, (mark, count) in enumerate(lines)
    ]
    found = chunks(
        "\n\n".join(mark + " ".join(words) for mark, words in rows), size=size, fits=lambda text: len(text) < 200
    )
    assert {word for _, words in rows for word in words} <= {word for part in found for word in part.text.split()}
    assert all(len(part.text) < 200 for part in found)


def test_mixed_encodings_are_named():
    (warning,) = content("Die Tür schließt. ".encode() + "Die Tür öffnet.".encode("cp1252"), ".txt").warnings
    assert warning.startswith("at “Die TÃ¼r")


def test_a_row_of_dots_is_chunked_like_any_text():
    assert sum(part.text.count(".") for part in chunks("." * 300_000, ".txt")) == 300_000


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Przed użyciem należy przeczytać instrukcję.", "cp1250"), ("Отключите питание перед началом работы.", "cp1251")],
)
def test_text_in_another_code_page(text, encoding):
    assert content(text.encode(encoding), ".txt").blocks[0].text == text
