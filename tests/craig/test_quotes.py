"""Finding a verdict's passage in the chunks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craig._runs.quotes import quotes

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
