import pytest

from haystack_integrations.components.craig._readers.blocks import UnreadableError
from haystack_integrations.components.craig._readers.pdf import covered, ocr, reader
from tests.support.documents import Pdf, body, chunks, content, scan_into

GERMAN = "Größere Schäden an der Tür müssen sofort gemeldet werden."
ENGLISH = "The fire door is checked on the first Monday of each month."


def mixed():
    return scan_into(Pdf().new("Typed."), Pdf().new(GERMAN).lines(ENGLISH, y=200)).data


@pytest.mark.models
def test_only_the_page_without_text_is_read_by_ocr_and_its_chunks_say_so(monkeypatch):
    pages, recognise = [], ocr.recognise
    monkeypatch.setattr(ocr, "recognise", lambda page, number: pages.append(number) or recognise(page, number))
    found = [(part.page, part.ocr, " ".join(part.text.split())) for part in chunks(mixed(), ".pdf")]
    assert found == [(1, False, "file Typed."), (2, True, f"file (read by OCR) {GERMAN} {ENGLISH}")]
    assert pages == [2]


@pytest.mark.models
@pytest.mark.parametrize("angle", [2, 90, 180])
def test_a_table_on_a_page_that_lay_askew_keeps_its_cells(angle):
    page = Pdf().new(ENGLISH, y=100)
    page.set_y(130)
    with page.table([["Door", "Width", "Floor"], ["North", "", "Cellar"], ["South", "90 cm", "Attic"]], width=400):
        pass
    table = "| Door | Width | Floor |\n|---|---|---|\n| North |  | Cellar |\n| South | 90 cm | Attic |"
    assert body(scan_into(Pdf(), page, angle).data, ".pdf") == f"{ENGLISH}\n\n{table}"


def test_without_the_extra_the_warning_names_it(monkeypatch):
    monkeypatch.setattr(reader, "has_ocr", lambda: False)
    warning = "no text, so it is probably scanned; install craig-haystack[ocr] to read it"
    assert content(mixed(), ".pdf").warnings == [f"page 2: {warning}"]
    with pytest.raises(UnreadableError, match=r"page 1: .* craig-haystack\[ocr\]"):
        content(scan_into(Pdf(), Pdf().new(GERMAN)).data, ".pdf")


@pytest.mark.models
def test_a_vast_scan_is_refused_before_it_is_drawn(monkeypatch):
    monkeypatch.setattr(covered, "MOST_PIXELS", 1_000)
    with pytest.raises(UnreadableError, match=r"page 2 has more than .* pixels"):
        content(mixed(), ".pdf")
