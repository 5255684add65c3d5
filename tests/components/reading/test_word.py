import io

import docx as python_docx
import pytest

from tests.support.documents import body, chunks, content, docx, paragraph, run, texts, word_table

SUP, HIDDEN = '<w:vertAlign w:val="superscript"/>', "<w:vanish/>"
DELETED = "<w:del><w:r><w:delText>twelve</w:delText></w:r></w:del>"
BOX = f"<w:txbxContent>{paragraph('Mind the step.')}</w:txbxContent>"


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def field(instruction, result="", inner=""):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    start = f"{mark('begin')}<w:r><w:instrText>{instruction}</w:instrText></w:r>{inner}"
    return start + (mark("separate") + result if result else "") + mark("end")


def style(name, inner, based_on=""):
    return f'<w:style w:styleId="{name}"><w:name w:val="{name}"/><w:basedOn w:val="{based_on}"/>{inner}</w:style>'


def styled(text, name):
    return paragraph(text, f'<w:pStyle w:val="{name}"/>')


def step(text, number=1, depth=0):
    return paragraph(text, f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>')


INLINE = {
    "insertion": (run("Do ") + f"<w:ins>{run('not ')}</w:ins>" + run("oil it."), "Do not oil it."),
    "deletion": (run("Wait ") + DELETED + run("two days."), "Wait two days."),
    "move": (f"<w:moveFrom>{run('Old. ')}</w:moveFrom><w:moveTo>{run('New.')}</w:moveTo>", "New."),
    "hidden": (run("Code ") + run("999", HIDDEN) + run("123", '<w:vanish w:val="0"/>'), "Code 123"),
    "hidden by style": (run("Shown") + run(" not", '<w:rStyle w:val="Remark"/>'), "Shown"),
    "control": (run("In ") + f"<w:sdt><w:sdtPr/><w:sdtContent>{run('Ulm')}</w:sdtContent></w:sdt>", "In Ulm"),
    "smart tag": (f"<w:smartTag>{run('Monday')}</w:smartTag>", "Monday"),
    "field": (run("See ") + f'<w:fldSimple w:instr="REF t">{run("Table 2")}</w:fldSimple>', "See Table 2"),
    "drawn field": (run("8 ") + field(r'SYMBOL 109 \f "Symbol"') + run("m"), "8 µm"),
    "field in a field": (field("IF", inner=field("DOCPROPERTY a", run("EU")), result=run("230 V")), "230 V"),
    "symbol": (run("8 ") + '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>' + run("m"), "8 µm"),
    "symbol font": (run("4 k") + run("W", '<w:rFonts w:ascii="Symbol"/>'), "4 kΩ"),
    "tick": ('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>' + run(" yes"), "☑ yes"),
    "superscript": (run("10") + run("-", SUP) + run("3", SUP) + run(" on 2 m") + run("2", SUP), "10^-3 on 2 m²"),
    "struck": (run("9", "<w:dstrike/>") + run("7 bar"), "~~9~~ 7 bar"),
    "page break": (run("one") + '<w:r><w:br w:type="page"/></w:r>' + run("two"), "one\ntwo"),
    "equation": (
        f"<m:oMath>{math('v=')}<m:f><m:num>{math('a+b')}</m:num><m:den><m:sSup><m:e>{math('t')}</m:e>"
        f"<m:sup>{math('2')}</m:sup></m:sSup></m:den></m:f></m:oMath>",
        "v=(a+b)/(t^2)",
    ),
    "text box": (
        run("Beside.") + f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{BOX}</w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict><v:oval>{BOX}</v:oval></w:pict></mc:Fallback></mc:AlternateContent></w:r>",
        "Beside.\n\nMind the step.",
    ),
    "picture that is gone": (
        '<w:r><w:drawing><wp:inline><wp:docPr descr="Red lever"/><a:blip r:embed="x"/></wp:inline></w:drawing></w:r>',
        "Red lever",
    ),
    "no markup": (run(r"# \\nas\_old <b> **a**"), r"# \\nas\_old <b> **a**"),
}


@pytest.mark.parametrize("name", INLINE)
def test_a_paragraph_reads_as_word_shows_it(name):
    inner, shown = INLINE[name]
    assert body(docx(paragraph(inner), styles=style("Remark", f"<w:rPr>{HIDDEN}</w:rPr>")), ".docx") == shown


def test_a_strict_document_reads_the_same():
    strict = docx(paragraph(INLINE["hidden"][0]), space="http://purl.oclc.org/ooxml/wordprocessingml/main")
    assert body(strict, ".docx") == "Code 123"


def test_headings_come_from_any_style_with_an_outline_level():
    styles = style("Kapitel", '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>') + style("heading 2", "")
    styles += style("Abschnitt", "", based_on="heading 2") + style("toc 1", "")
    blocks = [styled("Pumpe 3", "toc 1"), styled("Pumpe", "Kapitel"), styled("Pflege", "Abschnitt"), paragraph("Ölen.")]
    assert texts(docx(*blocks, styles=styles), ".docx") == ["Pumpe > Pflege\n\nÖlen."]


def test_steps_keep_the_numbers_that_word_shows():
    level = '<w:lvl w:ilvl="{}"><w:start w:val="1"/><w:numFmt w:val="{}"/><w:lvlText w:val="{}"/></w:lvl>'.format
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    numbering = f'<w:abstractNum w:abstractNumId="5">{level(0, "decimal", "%1.")}{level(1, "lowerLetter", "%1%2)")}'
    numbering += '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="5"/></w:num>'
    numbering += f'<w:num w:numId="2"><w:abstractNumId w:val="5"/>{restart}</w:num>'
    gone = step(DELETED).replace("</w:pPr>", "<w:rPr><w:del/></w:rPr></w:pPr>")
    blocks = [step("A"), step("B", depth=1), paragraph("Wait."), gone, step("C"), step("D", depth=1), step("E", 2)]
    assert body(docx(*blocks, numbering=numbering), ".docx") == "1. A\n  1a) B\n\nWait.\n\n2. C\n  2a) D\n7. E"


def test_tables_keep_nested_and_merged_cells():
    merged = "<w:tcPr><w:vMerge {}/></w:tcPr>".format
    rows = [
        ["Unit", "Parts"],
        [merged('w:val="restart"') + paragraph("P1"), word_table(["Fuse", "Load"], ["F7", "6 A"])],
        [merged("") + "<w:p/>", "Belt"],
    ]
    expected = "| Unit | Parts |\n|---|---|\n| P1 | Fuse, Load; F7, 6 A |\n| P1 | Belt |"
    assert body(docx(word_table(*rows)), ".docx") == expected


def test_values_stay_in_their_columns_by_tabs_and_older_merges():
    tabbed = [paragraph("<w:r><w:tab/></w:r>".join(map(run, row))) for row in (("Day", "Am", "Pm"), ("Mon", "", "4"))]
    merge = "<w:tcPr><w:hMerge {}/></w:tcPr>".format
    merged = word_table(
        ["Day", "Am", "Pm"], ["Sun", merge('w:val="restart"') + paragraph("Shut"), merge("") + "<w:p/>"]
    )
    header = "| Day | Am | Pm |\n|---|---|---|\n"
    assert body(docx(*tabbed, merged), ".docx") == f"{header}| Mon |  | 4 |\n\n{header}| Sun | Shut | Shut |"


def test_a_large_initial_belongs_to_its_word():
    assert body(docx(paragraph("N", '<w:framePr w:dropCap="drop"/>'), paragraph("ever.")), ".docx") == "Never."


@pytest.mark.parametrize("kind", ["footnote", "endnote"])
def test_a_note_follows_its_paragraph(kind):
    marked = run("Up to 12") + f'<w:r><w:rPr>{SUP}</w:rPr><w:{kind}Reference w:id="4"/></w:r>' + run(" seats.")
    notes = {f"{kind}s": f'<w:{kind} w:id="4">{paragraph("Ten in winter.")}</w:{kind}>'}
    found = body(docx(paragraph(marked), paragraph("Next."), **notes), ".docx")
    assert found == "Up to 12[^1] seats.\n\n[^1]: Ten in winter.\n\nNext."


def test_a_header_is_read_once_without_its_page_number():
    header = paragraph(run("Valid for P1 only | Page ") + f'<w:fldSimple w:instr=" PAGE ">{run("3")}</w:fldSimple>')
    assert body(docx(paragraph("Text."), header=header), ".docx") == "Text.\n\nValid for P1 only"


def test_what_cannot_be_read_is_named_with_its_section():
    heading = paragraph("Loads", '<w:outlineLvl w:val="0"/>')
    chart = paragraph("<w:r><w:drawing><a:chart/></w:drawing></w:r>")
    first, second = content(docx(heading, chart, '<w:altChunk r:id="x"/>'), ".docx").warnings
    assert first == "under “Loads”: a chart is not read"
    assert second.startswith("under “Loads”: an inserted file")


def test_a_file_from_words_own_template():
    document = python_docx.Document()
    document.core_properties.title = "Gateway"
    document.add_heading("Ports", 1)
    document.add_paragraph("Open the gateway.", "List Number")
    document.add_paragraph("Gloves", "List Bullet")
    document.save(data := io.BytesIO())
    (only,) = chunks(data.getvalue(), ".docx")
    assert only.text == "Gateway > Ports\n\n1. Open the gateway.\n- Gloves"


def test_large_or_bold_lines_without_a_style_are_headings():
    text, large = paragraph("The notice period is three months for all."), '<w:b/><w:sz w:val="32"/>'
    lines = [run("Staff", large), run("Leave", "<w:b/>"), run("Ask first.", "<w:b/>"), run("Guests", large)]
    found = chunks(docx(*(paragraph(line) + text for line in lines)), ".docx")
    assert [part.headings for part in found] == [["Staff"], ["Staff", "Leave"], ["Guests"]]
