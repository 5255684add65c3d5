"""Finding a verdict's passage in the chunks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craig._runs.quotes import quotes
from haystack_integrations.components.craig.judges.builtin._tables import with_named_cells

TABLE = "| Plan | Storage | Export |\n|---|---|---|\n| Basic | 5 GB | no |\n| Team | 50 GB | yes |"


@pytest.mark.parametrize(
    ("passage", "named", "chunks", "found"),
    [
        ("Same.", 2, ["Same.", "Same."], [(2, "Same.")]),
        ("Same.", 2, [" ", "Same.", "Same."], [(3, "Same.")]),
        ("One. Two.", 1, ["One.", "Two."], [(1, "One."), (2, "Two.")]),
        ("5 GB", 1, ["It has 25 GB.", "It has 5 GB."], [(2, "5 GB")]),
        ("Team, Storage: 50 GB", 1, ["Other.", TABLE], [(2, "| Team | 50 GB | yes |")]),
        ("Basic: Export is not allowed, available or true.", 1, [TABLE], [(1, "| Basic | 5 GB | no |")]),
        ("Made up.", 7, ["Other."], [(None, "")]),
    ],
)
def test_each_sentence_is_found_where_it_stands(passage, named, chunks, found):
    placed = quotes({"passage": passage, "chunk": named}, chunks)
    assert [(q.chunk, chunks[(q.chunk or 1) - 1][q.start : q.end]) for q in placed] == found


@given(st.lists(st.lists(st.text("aßİ1😀", min_size=1).map("x{}y".format), min_size=1), min_size=1), st.data())
def test_words_are_found_whatever_stands_between_them(chunks, data):
    words = data.draw(st.sampled_from(chunks))
    texts = [" **\n".join(chunk) for chunk in chunks]
    (quote,) = quotes({"passage": " ".join(words), "chunk": chunks.index(words) + 1}, texts)
    assert texts[quote.chunk - 1][quote.start : quote.end] == " **\n".join(words)


@given(
    st.lists(
        st.tuples(st.sampled_from(["Yes", "No", "5 GB", ""]), st.sampled_from(["Yes", "No"])), min_size=1, max_size=4
    )
)
def test_a_row_as_the_judge_reads_it_is_quoted_as_the_table_has_it(cells):
    names = ["Basic", "Basic Plus", "Team", "Export Plan"]
    rows = [f"| {name} | {first} | {second} |" for name, (first, second) in zip(names, cells, strict=False)]
    table = "\n".join(["Plans", "| Plan | Storage in the cloud | Export to other tools |", "|---|---|---|", *rows])
    for row, read in zip(rows, with_named_cells(table).splitlines()[1:], strict=True):
        assert [quote.text for quote in quotes({"passage": read, "chunk": 1}, [table])] == [row]
