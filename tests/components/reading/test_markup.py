import pytest

from tests.support.documents import body, chunks, content, texts

MARKDOWN = {
    "scripts": ("10<sup>4</sup> for ~~3~~ 2", "10^4 for ~~3~~ 2"),
    "footnote": ("Ten[^a] days.\n\nNext.\n\n[^a]: Or *nine*.", "Ten[^a] days.\n\n[^a]: Or nine.\n\nNext."),
    "no definition": ("[FAULT]: Overheated\n\n[See][x]\n\n[x]: y", "[FAULT]: Overheated\n\nSee (y)"),
    "placeholders": ("Use <host>:<port> and <table>.\n\n<user>\n", "Use <host>:<port> and <table>.\n\n<user>"),
    "paths": (r"\\nas\a\_b and C:\x\*.log and /a/*/b/*/c", r"\\nas\a\_b and C:\x\*.log and /a/*/b/*/c"),
    "stars": ("2*3*4 in __init__.py is **bold**", "2*3*4 in __init__.py is bold"),
    "extra cell": ("| A | B |\n|-|-|\n| x | y | z |", "| A | B |\n|---|---|\n| x | y \\| z |"),
    "lines": ("It takes\ntwo kinds:\n10 small\n40 large", "It takes two kinds:\n10 small\n40 large"),
    "numbers": ("3. a\n3. b", "3. a\n4. b"),
    "admonition": ('!!! note "Hot"\n\n    Wait.\n\n:::tip\nCool it.\n:::', "Hot\n\nWait.\n\nTip:\n\nCool it."),
    "inline image": (f"![Plan](data:image/png;base64,{'A' * 5_000_000}) ok", "Plan ok"),
    "toml": ("+++\nweight = 2\n+++\nText", "Text"),
}
MDX = {
    "imports": ("import {\n  A,\n\n} from 'a';\nexport const n = 5;\n\nUse {n} `<Key>`. {/* no */}", "Use 5 `<Key>`."),
    "settings": ('<Field name="ttl" default={60}>\n    Seconds.\n</Field>', "ttl (default: 60):\n\nSeconds."),
    "title": (
        '<Fold\n  title="Why?" icon="x">\nBecause.\n</Fold>\n<Note>Hot.</Note>',
        "Why?\n\nBecause.\n\nNote:\n\nHot.",
    ),
}
RST = {
    "roles": ("See :ref:`the plan <p>`, 10\\ :sup:`3` and C:\\Temp.", "See the plan, 10^3 and C:\\Temp."),
    "comment": (".. old value\n\nNew.", "New."),
    "code": (".. code-block:: sh\n   :linenos:\n\n   # x", "```sh\n# x\n```"),
    "unknown directive": (".. dropdown:: Why?\n   :color: red\n\n   Because.", "Why?\n\nBecause."),
    "broken table": ("=== ===\nabcde f\n=== ===", "```\n=== ===\nabcde f\n=== ===\n```"),
    "footnote": ("Ten [#]_.\n\nNext.\n\n.. [#] Or nine.", "Ten [^1].\n\n[^1]: Or nine.\n\nNext."),
}
ASCIIDOC = {
    "inline": (
        ":v: 4\n\n*Use* {v} a_b_c, 10^3^, C++ and C++ in link:x[the shop].",
        "Use 4 a_b_c, 10^3, C++ and C++ in the shop (x).",
    ),
    "comments": ("// no\n////\nno\n////\nYes.", "Yes."),
    "conditions": (":a:\nifdef::a[]\nYes.\nendif::[]\nifndef::a[]\nNo.\nendif::[]", "Yes."),
    "code": ("[source,sh]\n----\n== x\n----", "```sh\n== x\n```"),
    "lists": ("[start=3]\n. a\n** b\n. c\n+\nMore.", "3. a\n  - b\n4. c\n  More."),
    "table": ('[cols="1,1"]\n|===\n|A\n|B\n.2+|x |y\n|z\n|===', "| A | B |\n|---|---|\n| x | y |\n| x | z |"),
    "footnote": ("Ten.footnote:[Or nine.]", "Ten.[^1]\n\n[^1]: Or nine."),
}
PLAIN = {"no markup": ("# a\n*b* <c> \\_d &amp;", "# a\n*b* <c> \\_d &amp;")}
CASES = {".md": MARKDOWN, ".mdx": MDX, ".rst": RST, ".adoc": ASCIIDOC, ".txt": PLAIN}


@pytest.mark.parametrize(("suffix", "name"), [(suffix, name) for suffix, cases in CASES.items() for name in cases])
def test_markup_reads_as_it_is_shown(suffix, name):
    source, shown = CASES[suffix][name]
    assert body(source, suffix) == shown


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".md", "# Lift\n\n" + "".join(f"{'  ' * n}- x\n" for n in range(30)) + "\n## Care\n\nOil it."),
        (".md", "#\xa0Lift\n\n##\xa0Care\n\nOil\xa0it."),
        (".rst", "====\nLift\n====\n\nCare\n----\n\nOil it."),
        (".adoc", "= Lift\n:toc:\n\n== Care\n\nOil it."),
        (".adoc", "Lift\n====\n\nCare\n----\nOil it."),
    ],
)
def test_headings(suffix, source):
    assert texts(source, suffix)[-1] == "Lift > Care\n\nOil it."


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".mdx", '<Tabs>\n  <TabItem value="m" label="Mac">\n    Drag.\n  </TabItem>\n</Tabs>'),
        (".md", "<Tabs values={[{label: 'Mac', value: 'm'}]}>\n<TabItem value=\"m\">Drag.</TabItem>\n</Tabs>"),
        (".mdx", "<Tabs items={['Mac']}>\n<Tabs.Tab>\nDrag.\n</Tabs.Tab>\n</Tabs>"),
        (".md", '=== "Mac"\n\n    Drag.'),
        (".rst", ".. tabs::\n\n   .. tab:: Mac\n\n      Drag."),
    ],
)
def test_a_tab_is_under_its_label(suffix, source):
    assert texts(f"{source}\n\nDone.", suffix) == ["file > Mac\n\nDrag.", "file\n\nDone."]


@pytest.mark.parametrize(
    ("suffix", "line"),
    [
        (".rst", ".. include:: other.txt"),
        (".rst", ".. csv-table::\n   :file: other.txt"),
        (".rst", ".. raw:: html\n   :file: other.txt"),
        (".adoc", "include::other.txt[]"),
        (".mdx", "import Other from './other.mdx';"),
    ],
)
def test_an_included_file_is_named_and_not_opened(suffix, line, tmp_path):
    (tmp_path / "other.txt").write_text("Elsewhere")
    source = f"Here.\n\n{line}\n"
    (warning,) = content(source, suffix).warnings
    assert warning.startswith("line 3: the included")
    assert body(source, suffix) == "Here."


def test_headings_of_one_name_have_anchors_of_their_own():
    assert [part.anchor for part in chunks("## Care\n\nA\n\n## Care\n\nB")] == ["care", "care-1"]
