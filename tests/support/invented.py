"""Seeded documents of known words, written in every format."""

import random
from html import escape

from tests.support.documents import Pdf, docx, paragraph, word_table

SHAPES = ["Größe{}", "wort{}", "{}µm", "A{}-b", "x{}_y", "{}.5%", "(n{})", "a{}&b", "p{}/q", "Ende{}."]


def invent(seed):
    """Blocks as (kind, rows of texts), and their words in order. No word comes twice."""
    chance, words = random.Random(seed), []

    def text(most):
        start = len(words)
        words.extend(chance.choice(SHAPES).format(start + n) for n in range(chance.randint(1, most)))
        return " ".join(words[start:])

    blocks = []
    for kind in chance.choices(["heading", "prose", "list", "table"], k=chance.randint(1, 14)):
        height = {"list": chance.randint(1, 6), "table": chance.randint(2, 12)}.get(kind, 1)
        width = chance.randint(2, 4) if kind == "table" else 1
        most = {"heading": 3, "prose": 200, "list": 25, "table": 4}[kind]
        blocks.append((kind, [[text(most) for _ in range(width)] for _ in range(height)]))
    return blocks, words


def in_lines(heading, item, table):
    def write(blocks):
        forms = {
            "heading": lambda rows: heading(rows[0][0]),
            "prose": lambda rows: rows[0][0],
            "list": lambda rows: "\n".join(f"{item} {row[0]}" for row in rows),
            "table": table,
        }
        return "\n\n".join(forms[kind](rows) for kind, rows in blocks) + "\n"

    return write


def pipes(rows):
    return "\n".join("| " + " | ".join(row) for row in rows)


def html(blocks):
    forms = {"heading": "<h2>{}</h2>", "prose": "<p>{}</p>", "list": "<ul>{}</ul>", "table": "<table>{}</table>"}
    starts = {"list": ("<li>", ""), "table": ("<tr>", "<td>")}
    return "\n".join(
        forms[kind].format("".join(row_start + "".join(start + escape(cell) for cell in row) for row in rows))
        for kind, rows in blocks
        for row_start, start in [starts.get(kind, ("", ""))]
    )


def word(blocks):
    return docx(
        *(
            word_table(*rows)
            if kind == "table"
            else "".join(paragraph(row[0], '<w:outlineLvl w:val="0"/>' * (kind == "heading")) for row in rows)
            for kind, rows in blocks
        )
    )


def pdf(blocks):
    document = Pdf().new()
    for kind, rows in blocks:
        if kind == "table":
            with document.table(rows, repeat_headings=0):
                pass
        for (text,) in rows if kind != "table" else ():
            if kind == "heading":
                document.start_section(text)
            document.multi_cell(0, 13, "• " * (kind == "list") + text, new_x="LMARGIN", align="L")
        document.ln(12)
    return document.data


markdown = in_lines("## {}".format, "-", lambda rows: pipes([rows[0], ["---"] * len(rows[0]), *rows[1:]]))
WRITERS = {
    ".md": markdown,
    ".mdx": markdown,
    ".rst": in_lines(
        lambda text: f"{text}\n{'=' * len(text)}",
        "-",
        lambda rows: ".. list-table::\n\n" + "\n".join("   * - " + "\n     - ".join(row) for row in rows),
    ),
    ".adoc": in_lines("== {}".format, "*", lambda rows: f"|===\n{pipes(rows)}\n|==="),
    ".txt": in_lines(str, "-", pipes),
    ".html": html,
    ".docx": word,
    ".pdf": pdf,
}
