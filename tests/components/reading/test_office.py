"""One text, one presentation and one workbook read the same in each format, and bad files are refused."""

import io
import random
import zipfile

import pytest

from haystack_integrations.components.craig._readers import capped
from haystack_integrations.components.craig._readers.blocks import UnreadableError
from tests.support.documents import body, chunks, content, texts
from tests.support.office import FORM, SAMPLES, changed, saved

NAMES = [*SAMPLES, "text.doc", "text.odt", "slides.ppt", "slides.odp", "sheets.xls", "sheets.ods", "mail.msg"]


def sample(name):
    return SAMPLES[name]() if name in SAMPLES else saved(name), name[name.index(".") :]


@pytest.mark.parametrize("name", ["text.docx", "text.doc", "text.odt"])
def test_a_text_reads_as_it_is_shown(name):
    assert texts(*sample(name)) == [
        "Seals\n\nThey last 10^6 strokes.\n\nThe limit is 10 bar.\n\n1. Drain it.\n2. Open it.",
        "Seals > Spare parts\n\n| Part | Size | Stock |\n|---|---|---|\n| Rings |\n| R1 |  | 4 |\n| R2 | 8 mm | 6 |"
        f"\n\nOrder here ({FORM})",
    ]


@pytest.mark.parametrize("name", ["slides.pptx", "slides.ppt", "slides.odp"])
def test_slides_have_their_number_and_their_notes(name):
    assert [(part.page, part.text) for part in chunks(*sample(name))] == [
        (1, "file > Slide 1: Seals\n\nThey last 10^6\n\nSpeaker notes:\n\nPass one round."),
        (3, f"file > Slide 3\n\nOrder here ({FORM})"),
    ]
    assert content(*sample(name)).warnings == ["slide 2: hidden, and left out"]


@pytest.mark.parametrize("name", ["sheets.xlsx", "sheets.xls", "sheets.ods"])
def test_a_workbook_has_its_values_as_they_are_shown(name):
    (only,) = chunks(*sample(name))
    assert (only.anchor, only.text.split("\n")[0]) == ("Data", "file > Data")
    assert only.text.split("\n")[2:] == [
        "Price list",
        "",
        "| Part | Price | Share | Since | Unit |",
        "|---|---|---|---|---|",
        f"| Seal ({FORM}) | $49.90 | 16.7% | 2026-01-03 | m² |",
        "| Hose | 1,200 | 3/8 |  |  |",
    ]
    assert content(*sample(name)).warnings == [
        "sheet “Data”: hidden rows or columns are left out (2 cells)",
        "sheet “Margins”: it is hidden, and left out",
    ]


@pytest.mark.parametrize(("name", "suffix"), [("text.docx", ".docm"), ("text.docx", ".doc"), ("text.doc", ".docx")])
def test_a_files_first_bytes_tell_its_form(name, suffix):
    assert texts(sample(name)[0], suffix) == texts(*sample(name))


@pytest.mark.parametrize(
    ("data", "suffix"),
    [
        ("Part\tPrice\nSeal\t4", ".xls"),
        ("<html><table><tr><th>Part<th>Price<tr><td>Seal<td>4</table>", ".xls"),
        ("MIME-Version: 1.0\nContent-Type: text/html\n\n<table><tr><th>Part<th>Price<tr><td>Seal<td>4", ".doc"),
    ],
)
def test_an_export_under_an_office_name_is_read_as_what_it_is(data, suffix):
    assert body(data, suffix) == "| Part | Price |\n|---|---|\n| Seal | 4 |"


def test_an_opendocument_text_keeps_its_notes_and_outline_numbers():
    note = '<text:note text:id="ftn1"><text:note-citation>1</text:note-citation><text:note-body><text:p>At 20 °C.'
    data = changed(
        saved("text.odt"),
        "content.xml",
        lambda xml: xml.replace("10 bar.", f"10 bar.{note}</text:p></text:note-body></text:note>"),
    )
    assert "The limit is 10 bar.[^1]\n\n[^1]: At 20 °C." in body(data, ".odt")


@pytest.mark.parametrize("name", NAMES)
def test_a_file_that_is_cut_short_is_refused(name):
    data, suffix = sample(name)
    with pytest.raises(UnreadableError, match="corrupt"):
        content(data[: len(data) // 3], suffix)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_seeded_damage_gives_text_or_a_refusal(name):
    data, suffix = sample(name)
    for seed in range(4):
        chance, damaged = random.Random(seed), bytearray(data)
        for _ in range(20):
            damaged[chance.randrange(8, len(data))] = chance.randrange(256)
        try:
            assert all(isinstance(text, str) for text in texts(bytes(damaged), suffix))
        except UnreadableError as error:
            assert "; " in str(error)  # it names a mend


@pytest.mark.parametrize("suffix", [".docx", ".xlsx", ".pptx", ".odt"])
def test_a_file_with_a_password_is_refused(suffix):
    data = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
    if suffix == ".odt":
        end = "</manifest:manifest>"
        data = changed(
            saved("text.odt"), "META-INF/manifest.xml", lambda x: x.replace(end, f"<manifest:encryption-data/>{end}")
        )
    with pytest.raises(UnreadableError, match="encrypted; save a copy without the password"):
        content(data, suffix)


@pytest.mark.parametrize("name", ["slides.pptx", "sheets.xlsx", "text.odt"])
@pytest.mark.parametrize(
    ("filler", "limit"), [(b"<a/>" * 3_000_001, "3,000,000 XML"), (b"<" * 1, "100 MB")], ids=["elements", "size"]
)
def test_an_archive_past_a_limit_is_refused_before_it_is_parsed(name, filler, limit):
    data, suffix = sample(name)
    with zipfile.ZipFile(stream := io.BytesIO(data), "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("more.bin", filler + bytes(100_000_000 * (len(filler) == 1)))
    with pytest.raises(UnreadableError, match=limit):
        content(stream.getvalue(), suffix)


def test_a_cell_that_a_spreadsheet_repeats_without_end_is_refused():
    wide = '<table:table-cell table:number-columns-repeated="9999999"><text:p>a</text:p></table:table-cell>'
    data = changed(
        saved("sheets.ods"),
        "content.xml",
        lambda xml: xml.replace("</table:table-row>", f"{wide}</table:table-row>", 1),
    )
    with pytest.raises(UnreadableError, match="2,000,000 cells"):
        content(data, ".ods")


@pytest.mark.parametrize(
    ("caps", "reason"), [({"_SECONDS": 0}, "more than 0 seconds"), ({"_MOST_MEGABYTES": 1}, "more than 1 MB")]
)
def test_an_old_format_is_read_under_caps(monkeypatch, caps, reason):
    for name, value in caps.items():
        monkeypatch.setattr(capped, name, value)
    with pytest.raises(UnreadableError, match=reason):
        content(*sample("sheets.xls"))
