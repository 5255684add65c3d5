"""Writing slides and workbooks, and one sample of each kind as other programs save it.

`python -m tests.support.office` has LibreOffice save the samples anew. `mail.msg.gz` was written with extract-msg's
`OleWriter`.
"""

import datetime
import gzip
import io
import subprocess
import tempfile
import zipfile
from pathlib import Path

import docx
import openpyxl
import pptx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from pptx.util import Cm

from tests.support.documents import WORD, run

SAVED = Path(__file__).with_name("saved")
FORM = "https://forms.example.org/seals"


def saved(name):
    return gzip.decompress((SAVED / f"{name}.gz").read_bytes())


def as_bytes(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def changed(data, name, change):
    """An archive with one part changed."""
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part).decode()) if part == name else old.read(part))
    return out.getvalue()


def book(*rows, bold=(), merged=()):
    """`bold` has rows' numbers, from 1."""
    found = openpyxl.Workbook()
    found.active.title = "Data"
    for row in rows:
        found.active.append(row)
    for cell in (cell for number in bold for cell in found.active[number]):
        cell.font = Font(bold=True)
    for area in merged:
        found.active.merge_cells(area)
    return found


def slide(deck, title=None, *boxes):
    """Each box is its text, and its left and top in centimetres."""
    found = deck.slides.add_slide(deck.slide_layouts[5 if title else 6])
    if title:
        found.shapes.title.text = title
    for text, left, top in boxes:
        found.shapes.add_textbox(Cm(left), Cm(top), Cm(8), Cm(1 + text.count("\n"))).text = text
    return found


def text_sample():
    document = docx.Document()
    document.add_heading("Seals", 1)
    life = document.add_paragraph("They last 10")
    life.add_run("6").font.superscript = True
    life.add_run(" strokes.")
    life.add_run(" Never say so.").font.hidden = True
    limit = document.add_paragraph("The limit is ")
    old = '<w:del xmlns:w="{}" w:id="1" w:author="a"><w:r><w:delText>16</w:delText></w:r></w:del>'
    limit._p.append(parse_xml(old.format(WORD)))
    document.add_comment(limit.add_run("10 bar."), "Is that right?")
    for step in ("Drain it.", "Open it."):
        document.add_paragraph(step, "List Number")
    document.add_paragraph().add_run("Spare parts").bold = True
    table = document.add_table(4, 3)
    for cell, text in zip(
        table._cells, ["Part", "Size", "Stock", "Rings", "", "", "R1", "", "4", "R2", "8 mm", "6"], strict=True
    ):
        cell.text = text
    table.cell(1, 0).merge(table.cell(1, 2))
    target = document.part.relate_to(FORM, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    spaces = f'xmlns:w="{WORD}" xmlns:r="{RELATIONSHIP_TYPE.HYPERLINK.removesuffix("/hyperlink")}"'
    document.add_paragraph("Order ")._p.append(
        parse_xml(f'<w:hyperlink {spaces} r:id="{target}">{run("here")}</w:hyperlink>')
    )
    return as_bytes(document)


def slides_sample():
    deck = pptx.Presentation()
    first = slide(deck, "Seals", ("They last 10", 2, 5))
    power = first.shapes[1].text_frame.paragraphs[0].add_run()
    power.text = "6"
    power.font._element.set("baseline", "30000")
    first.notes_slide.notes_text_frame.text = "Pass one round."
    slide(deck, "Old prices").element.set("show", "0")
    slide(deck, None, ("Order here", 2, 5)).shapes[0].text_frame.paragraphs[0].runs[0].hyperlink.address = FORM
    return as_bytes(deck)


def sheets_sample():
    area = CellRichText("m", TextBlock(InlineFont(vertAlign="superscript"), "2"))
    rows = [["Part", "Price", "Share", "Since", "Unit"], ["Seal", 49.9, 1 / 6, datetime.date(2026, 1, 3), area]]
    found = book(["Price list"], [], *rows, ["Old", 1], ["Hose", 1200, 0.375], bold=[3])
    sheet = found.active
    for place, form in {"B4": '"$"0.00', "C4": "0.0%", "B6": "#,##0", "C6": "# ?/?"}.items():
        sheet[place].number_format = form
    sheet["A4"].hyperlink, sheet.row_dimensions[5].hidden = FORM, True
    found.create_sheet("Margins").append(["secret", 1])
    found["Margins"].sheet_state = "hidden"
    return as_bytes(found)


SAMPLES = {"text.docx": text_sample, "slides.pptx": slides_sample, "sheets.xlsx": sheets_sample}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for (name, write), kinds in zip(SAMPLES.items(), (("doc", "odt"), ("ppt", "odp"), ("xls", "ods")), strict=True):
            (source := Path(folder, name)).write_bytes(write())
            for kind in kinds:
                subprocess.run(["soffice", "--headless", "--convert-to", kind, name], cwd=folder, check=True)
                file = source.with_suffix(f".{kind}")
                (SAVED / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
