"""Files that could take time or memory out of all proportion. Each is so large that squared time would show."""

import base64
import io
import random
import re
import struct
import textwrap
import tracemalloc
import zipfile

import pytest

from haystack_integrations.components.craig._index.files import Scan
from haystack_integrations.components.craig._readers.blocks import UnreadableError
from tests.components.text.timing import seconds
from tests.support.documents import body, chunks, content, docx, paragraph, pdf_page, pdf_text, run

ALLOWANCE = 15  # seconds of processor time, for what takes less than one
BASE64 = base64.b64encode(random.Random(0).randbytes(1_500_000)).decode()
WRAPPED = "\n".join(re.findall(".{1,76}", BASE64))
PNG = "data:image/png;base64,"


def numbered(motif, count):
    return "".join(motif.replace("§", str(number)) for number in range(count))


def peak(suffix, data):
    """The text, and the most memory that Python held for it."""
    body(docx(paragraph("a")) if suffix == ".docx" else "a", suffix)  # imports
    tracemalloc.start()
    try:
        return body(data, suffix), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


PICTURES = {
    "inline.md": f"a ![Plan]({PNG}{BASE64}) z",
    "with a charset.md": f"a ![Plan](data:image/png;charset=utf-8;base64,{BASE64.replace('+', '%2B')}) z",
    "wrapped.md": f"a ![Plan]({PNG}{WRAPPED}) z",
    "defined.md": f"a ![Plan][1] z\n\n[1]: <{PNG}{BASE64}>",
    "tag.md": f"a <img alt=Plan src='{PNG}{WRAPPED}'> z",
    "drawn.mdx": f"a\n\n<svg aria-label='Plan'>\n<path d='{'M1 2' * 500_000}'/>\n</svg>\n\nz",
    "tag.html": f"a <img alt=Plan src='{PNG}{BASE64}'> z",
    "one line.rst": f"a\n\n.. image:: {PNG}{BASE64}\n   :alt: Plan\n\nz",
    "wrapped.rst": f"a\n\n.. figure:: {PNG}\n{textwrap.indent(WRAPPED, '   ')}\n   :alt: Plan\n\nz",
    "block.adoc": f"a\n\nimage::{PNG}{BASE64}[Plan]\n\nz",
    "inline.adoc": f"a image:{PNG}{BASE64}[Plan] z",
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_in_the_file_gives_its_alt_text_and_takes_little_memory(name):
    text, memory = peak(name[name.index(".") :], PICTURES[name])
    assert text.split() == ["a", "Plan", "z"]
    assert memory < 15 * len(PICTURES[name])


def test_a_picture_of_more_than_ten_megabytes_in_words_xml_is_passed_over():
    picture = f"<w:r><w:pict><w:binData>{'A' * 10_100_000}</w:binData></w:pict></w:r>"
    assert body(docx(paragraph(run("a") + picture + run(" z"))), ".docx") == "a z"


@pytest.mark.parametrize("suffix", [".txt", ".md", ".mdx", ".html", ".rst", ".adoc"])
def test_one_long_line_keeps_its_words_and_takes_memory_in_step(suffix):
    line = numbered("word§ ", 9_000)
    text, memory = peak(suffix, line)
    assert text.split() == line.split()
    assert memory < 60 * len(line)


def lines_of(texts, step=0, pitch=2.4):
    return "".join(pdf_text(9 + step * place % 14_000, 9 + pitch * place, text) for place, text in enumerate(texts))


# Each file, a text in it, and how often that must come out.
LONG = {
    "accents.txt": (lambda: "a" + "\u0301\u0316" * 200_000, "\u0316", 200_000),
    "open notes.md": (lambda: ("[^" + "a" * 998) * 1_000, "^", 1_000),
    "open comments.mdx": (lambda: "a " + "<!-- b " * 10_000, "b", 10_000),
    "open exports.mdx": (lambda: "export let q = [\n***\n" * 5_000, "q", 5_000),
    "constants.mdx": (lambda: "export const a = 1\n" + "const a = 'b" * 50_000 + "\n\nq", "q", 1),
    "long tag.html": (lambda: "q<" * 10_001 + "br>q<" + "a" * 200_000, "q", 2),
    "self-closed.html": (lambda: "<div/>q" * 50_000 + "<![CDATA[" * 50_000, "q", 50_000),
    "options.html": (lambda: "<select>" + "<option>q" * 100_000, "q", 1),
    "style.html": (lambda: f"<p style='{'a:b;' * 500_000}'>" + "q<br>" * 15_000, "q", 15_000),
    "style sheet.html": (lambda: f"<style>.a{{{'text-decoration' * 30_000}}}</style>q", "q", 1),
    "font.html": (lambda: f"<font face='{',' * 200_000}\na'>q", "q", 1),
    "open tab bars.html": (lambda: "<div role=tablist><b role=tab>q</b>" * 6_000, "q", 6_000),
    "wide cells.html": (lambda: "<table><th>a<th>b" + "<tr><td>a<td colspan=1000>q" * 2_500, "q", 2_500),
    "open spans.html": (lambda: "<p><span>q</p>" * 10_001, "q", 10_001),
    "dashes.rst": (lambda: "q " + "-" * 90_000, "-", 90_000),
    "joined words.rst": (lambda: "q-" * 45_000, "q", 45_000),
    "addresses.rst": (lambda: "http://q.de\n" * 2_000, "q", 2_000),
    "rules.rst": (lambda: "q\n\n----\n\n" * 4_000, "q", 4_000),
    "conditions.adoc": (lambda: "ifndef::a[]\n" * 200_000 + "q", "q", 1),
    "long attribute.adoc": (lambda: ":a: " + "q \\\n" * 20_000 + "q\n\n{a}", "q", 20_001),
    "settings.adoc": (lambda: f"[{'source' * 50_000}]\n----\nq\n----", "q", 1),
    "deleted.docx": (lambda: docx(f"<w:del>{paragraph('a') * 60_000}</w:del>", paragraph("q")), "q", 1),
    "drawing.docx": (
        lambda: docx(paragraph(f"{run('q')}<w:r><w:drawing><a:g>{'<a:p/>' * 200_000}</a:g></w:drawing></w:r>")),
        "q",
        1,
    ),
    "bookmarks.pdf": (
        lambda: pdf_page(
            lines_of(line for n in range(1_500) for line in (f"T{n}", "q")), [(f"T{n}", 4.8 * n) for n in range(1_500)]
        ),
        "q",
        1_500,
    ),
    "tight lines.pdf": (lambda: pdf_page(lines_of((f"q{n}" for n in range(4_000)), pitch=1.5)), "q", 4_000),
    "stairs.pdf": (lambda: pdf_page(lines_of((f"q{n}" for n in range(6_000)), step=9, pitch=1.2)), "q5999", 1),
}


@pytest.mark.parametrize("name", LONG)
def test_a_long_run_is_read_whole_and_soon(name):
    write, text, count = LONG[name]
    data, found = write(), []
    seconds(lambda: found.append(body(data, name[name.index(".") :])), ALLOWANCE)
    assert found[0].count(text) == count


def repacked(data, method):
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name))
    return packed.getvalue()


def doubling(motif):
    return "".join(motif.format(number + 1, number) for number in range(40))


GROWN = " would add more than 10 times its length and 1,000,000 characters"
MENTION = paragraph('<w:r><w:footnoteReference w:id="1"/></w:r>')
STEP = paragraph("a", '<w:numPr><w:numId w:val="1"/></w:numPr>')
LABEL = (
    f'<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:lvlText w:val="{"b" * 9999}"/></w:lvl></w:abstractNum>'
)
REFUSED = {
    "constants.mdx": (lambda: f"export const a = '{'b' * 50_000}'\n\n" + "{a}" * 50_000, "constants" + GROWN),
    "attributes.adoc": (lambda: ":a: b\n" + ":a: {a}{a}\n" * 40 + "\n{a}", "attributes" + GROWN),
    "references.adoc": (lambda: f"[[a]]\n== {'b' * 50_000}\n\n" + "<<a>>" * 50_000, "cross-references" + GROWN),
    "copied cells.adoc": (lambda: "|===\n" + "9999*|a " * 1_000, "missing cells" + GROWN),
    "tall cells.adoc": (lambda: "|===\n|a|b\n" + ".9999+|a " * 9_000, "missing cells" + GROWN),
    "open quote.adoc": (lambda: ',===\n"' + "a,b\n" * 50_000, "more than 131,072 characters"),
    "substitutions.rst": (
        lambda: ".. |a0| replace:: b\n" + doubling(".. |a{0}| replace:: |a{1}| |a{1}|\n"),
        "substitutions" + GROWN,
    ),
    "lines.rst": (lambda: "a\n" * 100_001, "more than 100,000 lines"),
    "tabs.rst": (lambda: "a" + "\t" * 12_500 + "b", "more than 100,000 characters"),
    "short rows.html": (lambda: "<table><tr>" + "<th>a" * 1_000 + "<tr><td>a" * 1_000, "missing cells" + GROWN),
    "open fonts.html": (lambda: numbered("<p><font color=§>a</p>", 9_000), "left open" + GROWN),
    "open items.html": (lambda: "<li><dd>" * 500_000, "more than 10,000 deep"),
    "formula.html": (lambda: "<math>" + "<mrow>" * 201, "formulas' parts are nested more than 200 deep"),
    "open tag.html": (lambda: f"<p {numbered('a§ ', 200_000)}>", "more than 10,000 attributes"),
    "runs.docx": (lambda: docx(paragraph("<w:r/>" * 3_000_000)), "more than 3,000,000 XML elements"),
    "bzip2.docx": (lambda: repacked(docx(paragraph("a")), zipfile.ZIP_BZIP2), "packed as office programs never do"),
    "open fields.docx": (
        lambda: docx(paragraph('<w:r><w:fldChar w:fldCharType="begin"/></w:r>' * 1_001)),
        "1,000 deep",
    ),
    "one note.docx": (
        lambda: docx(MENTION * 2_000, footnotes=f'<w:footnote w:id="1">{paragraph("b") * 2_000}</w:footnote>'),
        "repeated notes" + GROWN,
    ),
    "labels.docx": (
        lambda: docx(STEP * 999, numbering=f'{LABEL}<w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>'),
        "labels" + GROWN,
    ),
    "characters.pdf": (lambda: pdf_page(lines_of(f"{n:02000}" for n in range(101))), "more than 200,000 characters"),
    "notes.pdf": (lambda: pdf_page("", notes=2_001), "more than 2,000 form values and notes"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_would_outgrow_its_file_is_refused_with_its_cause_and_limit(name):
    write, reason = REFUSED[name]
    data = write()
    with pytest.raises(UnreadableError, match=reason):
        seconds(lambda: content(data, name[name.index(".") :]), ALLOWANCE)


def test_an_archive_that_understates_a_size_is_not_unpacked():
    data = bytearray(docx(" " * 30_000_000))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 1_000)
    with pytest.raises(UnreadableError, match="corrupt"):
        content(bytes(data), ".docx")  # imports
    tracemalloc.start()
    try:
        with pytest.raises(UnreadableError):
            content(bytes(data), ".docx")
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("page", ["<title>{}</title>", "<div role=tabpanel data-tab='{}'>"])
def test_an_overlong_title_or_label_is_text_and_not_in_every_chunk(page):
    words = numbered("w§ ", 500)
    found = chunks(page.format(words) + "<h2>a</h2>b" * 50, ".html")
    assert re.findall(r"w\d+", " ".join(part.text for part in found)) == words.split()
    assert max(len(text) for part in found for text in (part.title, *part.headings)) < 300


def test_front_matter_that_every_chunk_would_carry_is_bounded_and_named():
    pairs = "a0: &a0 {}\n" + doubling("a{0}: &a{0} {{b: *a{1}, c: *a{1}}}\n") + "d: !!pairs [e: *a40]"
    found = content(f"---\nlong: &l {'b' * 9_000}\nmore: [{'*l,' * 99}]\n{pairs}\nteam: ops\n---\nText", ".md")
    assert found.meta == {"long": "b" * 9_000, "d": [], "team": "ops"}
    assert found.warnings == ["front matter: more is left out, as filters hold at most 20,000 characters"]


def test_front_matter_with_a_wrong_tag_is_text():
    assert "!!bool x" in chunks("---\na: !!bool x\n---\nText")[0].text


def test_a_substitution_that_names_an_unknown_one_or_itself_stays_as_typed():
    definitions = ".. |a| replace:: Pump |release|\n.. |b| replace:: x |c|\n.. |c| replace:: y |b|\n\n"
    assert body(definitions + "|a| and |b|", ".rst") == "Pump |release| and x |c|"


@pytest.mark.parametrize("code", ["1F", "D800", "FFFF", "x", "99999999"])
def test_a_symbol_that_is_no_character_costs_only_itself(code):
    assert body(docx(paragraph(f'{run("a")}<w:r><w:sym w:char="{code}"/></w:r>')), ".docx") == "a\ufffd"


def test_a_number_of_thousands_of_digits_at_a_pages_edge_is_text():
    assert body(pdf_page(pdf_text(9, 9, "9" * 4_400) + pdf_text(9, 99, "a")), ".pdf").count("9") == 4_400


def test_a_path_is_relative_to_the_outermost_of_many_roots():
    roots = {f"/manuals/{number}.md" for number in range(500)}
    assert Scan().path_of("/manuals/7.md", roots) == "7.md"
    assert Scan().path_of("/manuals/a/b.md", {*roots, "/manuals/a", "/manuals", "/man"}) == "a/b.md"


def test_seeded_tables_have_each_cell_in_every_place_that_it_spans():
    for seed in range(150):
        chance, places, page = random.Random(seed), {}, "<table><tr>" + "<th>h" * 40
        for row in range(height := chance.randint(1, 6)):
            page, column = f"{page}<tr>", 0
            for number in range(chance.randint(2, 4)):
                across, down, text = chance.randint(1, 3), chance.randint(1, 3), f"r{row}c{number}"
                while (row, column) in places:
                    column += 1
                places |= {(row + y, column + x): text for y in range(down) for x in range(across)}
                page, column = f"{page}<td colspan={across} rowspan={down}>{text}", column + across
        rows = [line[2:-2].split(" | ") for line in content(page, ".html").blocks[0].text.split("\n")[2:]]
        assert [row[:40] for row in rows] == [[places.get((y, x), "") for x in range(40)] for y in range(height)], seed


SIGNS = [*"*_`[]<>{}|\\#+^~&!:.-=()\"'\t", "[^", "![", "**", "``", "<!-", "{/", "((", "::", "\u0301", "9"]


@pytest.mark.parametrize("suffix", [".txt", ".md", ".mdx", ".html", ".rst", ".adoc"])
def test_seeded_runs_of_signs_cost_no_word_of_another_paragraph(suffix):
    signs = [sign for sign in SIGNS if suffix != ".html" or "<" not in sign]  # there, it opens a tag to the next `>`
    for seed in range(12):
        chance = random.Random(seed)
        runs = (
            "".join(chance.choices([*signs, " "], k=chance.randint(1, 3))) * chance.randint(1, 40) for _ in range(8)
        )
        text = "".join(f"x {signs} x\n\nword{number}\n\n" for number, signs in enumerate(runs))
        assert re.findall(r"word\d", body(text, suffix)) == [f"word{number}" for number in range(8)], seed
