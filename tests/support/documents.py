"""Writing small Word and PDF files, and reading any file's chunks."""

import io
import zipfile
from html import escape

import pypdfium2
from fpdf import FPDF
from PIL import Image

from haystack_integrations.components.craig._index.chunks import chunk
from haystack_integrations.components.craig._readers.formats import read

_OFFICE = "http://schemas.openxmlformats.org"
WORD = f"{_OFFICE}/wordprocessingml/2006/main"
_SIDE = 14_400  # points, the most for a PDF's page
_SPACES = {
    "m": f"{_OFFICE}/officeDocument/2006/math",
    "r": f"{_OFFICE}/officeDocument/2006/relationships",
    "mc": f"{_OFFICE}/markup-compatibility/2006",
    "wp": f"{_OFFICE}/drawingml/2006/wordprocessingDrawing",
    "a": f"{_OFFICE}/drawingml/2006/main",
    "v": "urn:schemas-microsoft-com:vml",
}


def content(data, suffix):
    return read(data.encode() if isinstance(data, str) else data, suffix)


def chunks(data, suffix=".md", size=800, fits=lambda _: True):
    return chunk(content(data, suffix), "file", size, fits)


def texts(data, suffix):
    return [part.text for part in chunks(data, suffix)]


def body(data, suffix):
    """All the chunks' text, without their heading paths."""
    return "\n\n".join(text.partition("\n\n")[2] for text in texts(data, suffix))


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(inner, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr>{inner if inner.startswith('<') else run(inner)}</w:p>"


def word_table(*rows):
    def cell(inner):
        return f"<w:tc>{inner if inner.startswith('<') else paragraph(inner)}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


def docx(*blocks, space=WORD, **parts):
    """`parts` are further parts, such as `styles`, by their inner XML."""
    spaces = " ".join(f'xmlns:{name}="{address}"' for name, address in (_SPACES | {"w": space}).items())
    links = "".join(f'<Relationship Id="{name}" Type="{_SPACES["r"]}/{name}" Target="{name}.xml"/>' for name in parts)
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/_rels/document.xml.rels", f"<Relationships>{links}</Relationships>")
        for name, inner in (parts | {"document": f"<w:body>{''.join(blocks)}</w:body>"}).items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {spaces}>{inner}</w:{name}>")
    return data.getvalue()


class Pdf(FPDF):
    """A4 in points, with text put where a test wants it."""

    def __init__(self):
        super().__init__(unit="pt")
        self.core_fonts_encoding = "cp1252"
        self.set_font("helvetica", size=10)

    def lines(self, *lines, x=60, y=150, pitch=13):
        for number, line in enumerate(lines):
            self.text(x, y + number * pitch, line)
        return self

    def new(self, *lines, **place):
        self.add_page()
        return self.lines(*lines, **place)

    @property
    def data(self):
        return bytes(self.output())


def scan_into(document, source, angle=0):
    """The document with one more page, which is a picture of the source's first."""
    picture = pypdfium2.PdfDocument(source.data)[0].render(scale=200 / 72, grayscale=True).to_pil()
    picture = picture.rotate(angle, Image.Resampling.BICUBIC, expand=angle == 90, fillcolor=255)
    document.add_page("L" if angle == 90 else "P")
    document.image(picture, x=0, y=0, w=document.w, h=document.h)
    return document


def pdf_text(x, y, text):
    """In type of 2 points, so that thousands of lines fit on a page."""
    return f"BT/F 2 Tf {x} {_SIDE - y} Td({text})Tj ET\n"


def pdf_page(drawing, bookmarks=(), notes=0):
    """One vast page from its operators, which is much quicker than fpdf. `bookmarks` are titles with their heights."""
    note = "<</Subtype/FreeText/Contents(a)/Rect[50 0 60 3]>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R/Outlines<</First 5 0 R>>>>",
        "<</Type/Pages/Count 1/Kids[3 0 R]>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {_SIDE} {_SIDE}]/Contents 4 0 R/Annots[{note * notes}]"
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
        f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream",
        *(
            f"<</Title({title})/Dest[3 0 R/XYZ 0 {_SIDE - y} 0]/Next {after} 0 R>>"
            for after, (title, y) in enumerate(bookmarks, start=6)
        ),
    ]
    numbered = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, start=1))
    return f"%PDF-1.4\n{numbered}trailer<</Root 1 0 R>>".encode()
