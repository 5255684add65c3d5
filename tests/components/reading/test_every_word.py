import re

import pytest

from tests.support.documents import chunks, texts
from tests.support.invented import WRITERS, invent


@pytest.mark.parametrize("suffix", WRITERS)
def test_every_word_is_in_the_chunks_in_order_and_unchanged(suffix):
    for seed in range(12):
        blocks, words = invent(seed)
        found = " ".join(
            " ".join([*part.headings, part.text.partition("\n\n")[2]])
            for part in chunks(WRITERS[suffix](blocks), suffix)
        )
        # Headings and a table's header stand in several chunks, so a word counts where it comes first.
        assert list(dict.fromkeys(word for word in found.split() if re.search(r"\d", word))) == words, seed


@pytest.mark.parametrize("suffix", [".md", ".mdx", ".rst", ".adoc", ".txt", ".html"])
def test_every_way_of_saving_gives_the_same_chunks(suffix):
    blocks = [("heading", [["Türen prüfen"]]), ("prose", [["Die Größe ist „50 µm“ – für 5 €."]]), *invent(2)[0][:3]]
    source = WRITERS[suffix](blocks)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        for line_end in ("\r\n", "\r"):
            assert texts(source.replace("\n", line_end).encode(encoding), suffix) == texts(source, suffix), encoding
