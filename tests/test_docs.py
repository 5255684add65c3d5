import re

import pytest

from tests.support.parts import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("components/**/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_leads_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_the_readmes_python_is_that_of_the_tested_example():
    shown = re.search(r"```python\n(.*?)print\(", (ROOT / "README.md").read_text(encoding="utf-8"), re.S)[1]
    example = (ROOT / "examples/add_scores.py").read_text(encoding="utf-8")
    assert [line for line in shown.splitlines() if line.removeprefix("output = ") not in example] == []
