"""Time and memory of reading awkward files at a usual size and at ten times that, each in a process of its own."""

import argparse
import base64
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.reading import measured
from tests.support.documents import docx, paragraph, pdf_page, pdf_text, run, word_table


def picture(kilobytes: int) -> str:
    return "data:image/png;base64," + base64.b64encode(random.Random(0).randbytes(750 * kilobytes)).decode()


def numbered(motif: str, count: int) -> str:
    return "".join(motif.replace("§", str(number)) for number in range(count))


def bookmarked(count: int) -> bytes:
    lines = (pdf_text(9, 5 * n, f"Unit {n}") + pdf_text(9, 5 * n + 2.5, "Open the valve.") for n in range(1, count + 1))
    return pdf_page("".join(lines), [(f"Unit {n}", 5 * n - 2) for n in range(1, count + 1)])


# The usual count, and the file for a count.
SHAPES: dict[str, tuple[int, Callable[[int], str | bytes]]] = {
    "picture, kB.md": (5_000, lambda n: f"See ![Plan]({picture(n)})."),
    "picture, kB.html": (5_000, lambda n: f"See <img alt=Plan src='{picture(n)}'>."),
    "picture, kB.rst": (5_000, lambda n: f".. image:: {picture(n)}\n   :alt: Plan"),
    "picture, kB.adoc": (5_000, lambda n: f"See image:{picture(n)}[Plan]."),
    "words in one line.txt": (500_000, lambda n: "valve " * n),
    "words in one line.md": (100_000, lambda n: "valve " * n),
    "open brackets.md": (2_000, lambda n: "[^a" * n),
    "footnotes.md": (1_000, lambda n: numbered("Valve[^§]\n\n[^§]: Shut.\n\n", n)),
    "open comments.mdx": (10_000, lambda n: "See " + "<!-- a " * n),
    "spanning rows.html": (2_000, lambda n: "<table>" + "<tr><td>Valve<td colspan=100>Shut" * n),
    "options.html": (20_000, lambda n: "<select>" + "<option>Valve" * n),
    "sections.rst": (500, lambda n: numbered("Unit §\n=========\n\n- Open *it*.\n- Shut it.\n\n----\n\n", n)),
    "open stars.rst": (2_000, lambda n: "See *a\n" * n),
    "open signs.adoc": (20_000, lambda n: "See *a `b +c " * n),
    "paragraphs of ten runs.docx": (1_000, lambda n: docx(paragraph(run("Open it. ", "<w:b/>") * 10) * n)),
    "rows.docx": (500, lambda n: docx(word_table(*[["Valve", "Shut", "20"]] * n))),
    "bookmarks on a page.pdf": (280, bookmarked),
    "rows on a page.pdf": (
        500,
        lambda n: pdf_page("".join(pdf_text(x, 2.5 * y + 9, f"V{y}") for y in range(n) for x in (9, 39, 69))),
    ),
}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name, (usual, write) in SHAPES.items():
            small, *files = (Path(folder, f"{count} {name}") for count in (2, usual, 10 * usual))
            for file in (small, *files):
                data = write(int(file.name.split()[0]))
                file.write_bytes(data.encode() if isinstance(data, str) else data)
            short, long = (measured(small, file) for file in files)
            figures = (
                f"{short[unit]:.2f} and {long[unit]:.2f} {unit}, ratio {long[unit] / max(short[unit], 0.01):.1f}"
                for unit in ("seconds", "megabytes")
            )
            print(f"{files[0].name}: {'; '.join(figures)}", flush=True)


if __name__ == "__main__":
    main()
