import pytest

from tests.support.documents import body, chunks, content, texts

PAGES = {
    "inline": (
        "<p>Tap <button>Go</button> or <kbd>F5</kbd> at <time>9:15</time> un<b>less</b>.",
        "Tap Go or F5 at 9:15 unless.",
    ),
    "scripts": (
        "10<sup>-9</sup> CO<sub>2</sub> 3<sup>rd</sup> x<sup>n+1</sup> A<sup>®</sup>",
        "10^-9 CO₂ 3rd x^(n+1) A®",
    ),
    "styles": (
        "<style>.c1{vertical-align:super}</style>2<span class=c1>8</span> "
        "<i style='text-decoration: line-through'>5</i> 6 <font face=Symbol>m</font>m",
        "2^8 ~~5~~ 6 µm",
    ),
    "formula": ("<math><mfrac><mi>U</mi><mrow><mi>R</mi><mo>+</mo><mn>1</mn></mrow></mfrac></math>", "U/(R+1)"),
    "fraction": ("2<sup>1</sup>/<sub>4</sub> in", "2 1/4 in"),
    "boxes": ("<div style='display:flex'><span>12</span><span>5</span></div>", "12 5"),
    "icon": ("<i title=No></i>", "No"),
    "tasks": ("<ul class=inline-task-list><li class=checked>a<li>b</ul>", "- ☑ a\n- ☐ b"),
    "roles": ("<div role=table><p role=row><b role=cell>1</b><b role=cell>2</b></div>", "| 1 | 2 |"),
    "foot first": ("<table><tfoot><td>Sum<td>9<thead><th>A<th>B</table>", "| A | B |\n|---|---|\n| Sum | 9 |"),
    "steps": ("<table><tr><td>1<td>Open<tr><td>2<td>Shut</table>", "| 1 | Open |\n| 2 | Shut |"),
    "alt text": ("Press <img alt='Start'>. <img alt='shot1.png'>", "Press Start."),
    "form": ("<input type=checkbox checked>On <select><option>A<option selected>B</select>", "☑ On B"),
    "numbers": ("<ol start=4><li>a<ol type=i><li>b<li>c</ol><li value=9>d</ol>", "4. a\n  i. b\n  ii. c\n9. d"),
    "no markup": ("<p># a \\_b *c* &lt;d&gt;", "# a \\_b *c* <d>"),
    "outside main": ("<aside>Hot!</aside><main>Text</main><footer>Call 12</footer>", "Hot!\n\nText\n\nCall 12"),
    "two pages": ("<html><body>One</body></html><html><body><p>Two</body></html>", "One\n\nTwo"),
    "furniture": ("<nav>Menu</nav><div id=breadcrumb-section>Home</div><script>x</script>Text", "Text"),
    "folded": ("<div class=expand-content style='display:none'>The answer is here</div>", "The answer is here"),
    "spans": (
        "<table><tr><th rowspan=2>Site<th colspan=2>Hours<tr><th>From<th>To"
        "<tr><td rowspan=2>Ulm<td>8<td>12<tr><td colspan=2>a|b</table>",
        "| Site | Hours From | Hours To |\n|---|---|---|\n| Ulm | 8 | 12 |\n| Ulm | a\\|b | a\\|b |",
    ),
    "names and values": ("<table><tr><td>Mass<td>4 kg<tr><td>Width<td>2 m</table>", "| Mass | 4 kg |\n| Width | 2 m |"),
}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_reads_as_a_browser_shows_it(name):
    page, shown = PAGES[name]
    assert body(page, ".html") == shown


def test_title_headings_and_anchors():
    (only,) = chunks("<title>Wiki</title><h1>Türen</h1><h2 id=p>Ports<a class=headerlink>¶</a></h2>Text", ".html")
    assert (only.title, only.headings, only.anchor) == ("Wiki", ["Türen", "Ports"], "p")


def test_a_layout_table_keeps_the_sections_in_it():
    page = "<table><tr><td>Menu<td><h2>Post</h2><table><tr><th>Day<th>Time<tr><td>Mon<td>9</table></table>"
    assert texts(page, ".html")[1] == "file > Post\n\n| Day | Time |\n|---|---|\n| Mon | 9 |"


def test_a_tab_is_under_its_label():
    bar = "<ul role=tablist><li role=tab>Mac<li role=tab>PC</ul>"
    page = f"<h1>Set-up</h1>{bar}<div><p role=tabpanel>Drag.</p><p role=tabpanel hidden>Run.</p></div>Done."
    assert texts(page, ".html") == ["Set-up > Mac\n\nDrag.", "Set-up > PC\n\nRun.", "Set-up\n\nDone."]


def test_nothing_ends_a_page_early():
    page = "<font>x " * 2000 + f"<img src='data:image/png;base64,{'A' * 11_000_000}'>" + "<div>y" * 500 + " end"
    assert body(page, ".html").split() == ["x"] * 2000 + ["y"] * 500 + ["end"]


def test_what_is_left_out_is_named_with_its_section():
    found = content("<h2>Fees</h2><p hidden>It was 9 euros</p><iframe src=rates.html></iframe>", ".html")
    assert found.warnings == [
        "under “Fees”: hidden text is left out (“It was 9 euros…”)",
        "under “Fees”: the embedded rates.html is not read",
    ]


@pytest.mark.parametrize("declared", ["utf-8", "iso-8859-1", "iso-8859-15"])
def test_a_page_in_the_encoding_that_it_declares(declared):
    encoding = "cp1252" if declared == "iso-8859-1" else declared
    assert body(f"<meta charset={declared}>Größe 7 kostet 5 €".encode(encoding), ".html") == "Größe 7 kostet 5 €"


@pytest.mark.parametrize(("text", "encoding"), [("Да", "koi8-r"), ("ş", "iso-8859-9"), ("電源", "shift_jis")])
@pytest.mark.parametrize("head", ["<meta charset='{}'>", '<?xml version="1.0" encoding="{}"?>'])
def test_a_declared_encoding_holds_unless_the_page_was_saved_as_unicode(head, text, encoding):
    page = head.format(encoding) + text
    assert body(page.encode(encoding), ".html") == body(page.encode(), ".html") == text


def test_xhtml_closes_its_own_tags():
    page = (
        '<script src="a.js"/><h2><a id="one"/>One</h2><p><a id="x"/>a<br/>b</p><h2><a id="two"/>Two</h2><![CDATA[1<2]]>'
    )
    found = [(part.anchor, part.text) for part in chunks(page, ".xhtml")]
    assert found == [("one", "file > One\n\na\nb"), ("two", "file > Two\n\n1<2")]
