"""Time and memory of reading and chunking 100 and 1,000 pages of each format, each in a process of its own."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from haystack_integrations.components.craig._index.chunks import chunk
from haystack_integrations.components.craig._readers.formats import read

_WORDS = ("valve", "opens", "the", "before", "pressure", "Wartung", "every", "filter", "und", "unit", "20", "checks")


class Page(NamedTuple):
    """About 400 words."""

    heading: str
    paragraphs: list[str]
    steps: list[str]
    rows: list[list[str]]


def invent(count: int) -> list[Page]:
    chance = random.Random(0)

    def text(words: int) -> str:
        return " ".join(chance.choices(_WORDS, k=words)).capitalize()

    return [
        Page(
            f"Unit {number}",
            [" ".join(f"{text(15)}." for _ in range(5)) for _ in range(4)],
            [f"{text(10)}." for _ in range(5)],
            [[text(2) for _ in range(4)] for _ in range(6)],
        )
        for number in range(count)
    ]


def write_pdf(pages: list[Page], file: Path) -> None:
    from fpdf import FPDF

    document = FPDF()
    document.set_font("helvetica", size=10)
    for number, page in enumerate(pages, start=1):
        document.add_page()
        document.text(10, 290, f"Plant manual | Page {number}")
        document.start_section(page.heading)
        for text in (page.heading, *page.paragraphs, *(f"{n}. {step}" for n, step in enumerate(page.steps, start=1))):
            document.multi_cell(0, 5, text, new_x="LMARGIN", align="L")
            document.ln(2)
        with document.table(page.rows):
            pass
    document.output(str(file))


def write_docx(pages: list[Page], file: Path) -> None:
    import docx

    document = docx.Document()
    end = document.add_paragraph()
    for page in pages:
        end.insert_paragraph_before(page.heading, "Heading 1")
        for text in page.paragraphs:
            end.insert_paragraph_before(text)
        for text in page.steps:
            end.insert_paragraph_before(text, "List Number")
        table = document.add_table(len(page.rows), len(page.rows[0]))
        for cell, text in zip(table._cells, (text for row in page.rows for text in row), strict=True):
            cell.text = text
        end._p.addprevious(table._tbl)
    document.save(str(file))


def write_html(pages: list[Page], file: Path) -> None:
    file.write_text(
        "".join(
            f"<h1>{page.heading}</h1><p>{'<p>'.join(page.paragraphs)}<ol><li>{'<li>'.join(page.steps)}</ol><table>"
            + "".join(f"<tr><td>{'<td>'.join(row)}" for row in page.rows)
            + "</table>"
            for page in pages
        )
    )


WRITERS: dict[str, Callable[[list[Page], Path], None]] = {".pdf": write_pdf, ".docx": write_docx, ".html": write_html}


def measure(small: Path, file: Path) -> dict[str, float]:
    """What the file takes beyond the imports, which reading a small one has done."""

    def peak() -> float:
        status = Path("/proc/self/status").read_text()  # getrusage would count the parent's peak
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    read(small.read_bytes(), small.suffix)
    start, before = time.process_time(), peak()
    chunks = chunk(read(file.read_bytes(), file.suffix), file.stem, 800, lambda _text: True)
    return {"seconds": time.process_time() - start, "megabytes": peak() - before, "chunks": len(chunks)}


def measured(small: Path, file: Path) -> dict[str, float]:
    return json.loads(subprocess.check_output([sys.executable, "-m", __spec__.name, "--measure", small, file]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measure", nargs=2, type=Path, help=argparse.SUPPRESS)
    if files := parser.parse_args().measure:
        print(json.dumps(measure(*files)))
        return
    with tempfile.TemporaryDirectory() as folder:
        for suffix, write in WRITERS.items():
            small, *files = (Path(folder, f"{count}{suffix}") for count in (2, 100, 1000))
            for file in (small, *files):
                write(invent(int(file.stem)), file)
            short, long = (measured(small, file) for file in files)
            for name in short:
                print(f"{suffix} {name}: {short[name]:.1f} and {long[name]:.1f}, ratio {long[name] / short[name]:.1f}")


if __name__ == "__main__":
    main()
