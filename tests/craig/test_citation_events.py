"""A chunk's text in the Markdown that Open WebUI renders. tests/deploy/test_open_webui.py has the real browser."""

import pytest
from markdown_it import MarkdownIt

from craig._serve.front_ends import source_events


def sent(text):
    return source_events([{"number": 1, "path": "a.txt"}], [text])[0]["data"]["document"][0]


@pytest.mark.parametrize(
    "text",
    [
        "![a](https://example.com/a.png)",
        "![a]\n\n[a]: https://example.com/a.png",
        '<IFRAME src="https://example.com"></IFRAME>',
        "<video>\nhttps://example.com/a.mp4</video>",
        '```vega-lite\n{"data": {"url": "https://example.com"}}\n```',
        "`````\n\n![a](https://example.com/a.png)",
    ],
)
def test_a_chunk_that_would_load_something_is_one_block_of_code(text):
    assert [(token.type, token.info, token.content) for token in MarkdownIt().parse(sent(text))] == [
        ("fence", "text", text + "\n")
    ]


def test_paths_and_names_are_shown_as_they_are():
    text = r"Copy C:\temp\_x\*.log to \\srv\share for $5, then call __init__ with <name> and 2*3*4."
    parts = MarkdownIt().parseInline(sent(text))[0].children
    assert [(part.type, part.content) for part in parts] == [("text", text)]


def test_tables_code_and_addresses_are_left_alone():
    text = "| a_b | Größe |\n|---|---|\n- `*.log` at https://example.com/~me/_x_\n```sh\necho `ls *` $HOME\n```"
    assert sent(text) == text
