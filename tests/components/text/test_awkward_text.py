"""Our parsers on awkward text: they take linear time, lose nothing, and raise only our own errors."""

import json
import re
import unicodedata
from difflib import SequenceMatcher

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craig._runs.quotes import quotes
from haystack_integrations.components.craig._text.outline import outline
from haystack_integrations.components.craig._text.reasoning import split_reasoning
from haystack_integrations.components.craig._text.sentences import sentences
from haystack_integrations.components.craig._text.values import values_in
from haystack_integrations.components.craig._text.words import normalised
from haystack_integrations.components.craig.drafter._replies import is_copied, labelled
from haystack_integrations.components.craig.judges.llm._json import BadReplyError, json_values
from haystack_integrations.components.craig.judges.llm._replies import read_classes, read_statements, read_verdicts
from haystack_integrations.components.craig.rephraser._rewrites import found_in
from tests.components.text.awkward import PARSERS, SHAPES, awkward
from tests.components.text.timing import seconds


def texts(*parts):
    return st.lists(st.sampled_from(parts), max_size=25).map("".join)


PROSE = texts("Fuse", "öl", "x" * 55, " ", "  ", "\n", "\n\n", ". ", "...", ", ", ": ", "?", "(", '"', "Dr. ", " and ")
MOTIFS = [motif for _, motif in SHAPES.values() if "{" not in motif]
ANYTHING = texts(*MOTIFS, "5 kg", "½", "0/0", "3 May", "Yes", "```", "|-|\n", "[thİnk]", "<think>", "\0", "İ", "\ud800")


@pytest.mark.parametrize(
    ("parser", "shape", "size"),
    [
        ("sentences", "dots", 500_000),
        ("outline", "wrapped lines", 600_000),
        ("BM25", "one word", 200_000),
        ("BM25", "accents", 400_000),
        ("cells", "accents", 200_000),
        ("cells", "escaped quotes", 200_000),
        ("citations", "blanks", 200_000),
        ("draft", "line breaks", 200_000),
        ("judge's JSON", "escaped quotes", 200_000),
        ("rewrite", "one word", 100_000),
        ("follow-up", "names", 300_000),
        ("sources", "folders", 200_000),
        ("quotes", "tiny sentences", 300_000),
    ],
)
def test_a_long_awkward_text_is_read_in_linear_time(parser, shape, size):
    """Each takes under a second."""
    text = awkward(shape, size)
    seconds(lambda: PARSERS[parser](text), 10)


def test_thousands_of_statements_are_paired_in_linear_time():
    asked = sentences(awkward("tiny sentences", 50_000))
    assert len(asked) == 5000
    verdicts = [{"statement": statement.upper(), "verdict": 1} for statement in reversed(asked)]

    def read():
        assert [verdict["statement"] for verdict in read_verdicts(verdicts, asked)] == asked
        assert read_statements(asked, "Why?", " ".join(asked)) == asked
        with pytest.raises(BadReplyError, match="neither in the answer"):
            read_classes(
                {"TP": [*asked, asked[0]], "FP": [], "FN": []}, "Why?", [*asked, asked[0]], [*asked, "Quite new."]
            )

    seconds(read, 15)


def test_rewordings_are_compared_up_to_a_limit():
    asked = [f"The fuse {n} is blown." for n in range(101)]
    verdicts = [{"statement": f"Fuse {n} is blown.", "verdict": 1} for n in range(101)]
    assert len(read_verdicts(verdicts[:100], asked[:100])) == 100
    assert len(read_verdicts([*verdicts[:99], *({"statement": s, "verdict": 1} for s in asked[99:])], asked)) == 101
    with pytest.raises(BadReplyError, match=r"^101 statements differ .* copy them word by word$"):
        read_verdicts(verdicts, asked)


def test_a_long_column_name_is_not_repeated_whole_in_every_row():
    assert max(len(unit.text) for unit in outline(awkward("table rows", 3000))) < 220


def test_a_tag_that_only_unicode_reads_as_ours_is_text():
    assert split_reasoning("[THİNK] So.") == ("", "[THİNK] So.")


@given(ANYTHING.filter(str.strip))
def test_no_parser_raises(text):
    for parse in PARSERS.values():
        parse(text)


@given(PROSE)
def test_an_outline_keeps_every_letter_in_order(text):
    units = outline(text)
    assert [*filter(str.isalpha, "".join(unit.text for unit in units))] == [*filter(str.isalpha, text)]
    assert all(0 < len(unit.text) <= 500 for unit in units)


@given(ANYTHING)
def test_values_stand_where_they_say_and_apart(text):
    end = 0
    for value in values_in(text):
        assert (text[value.start : value.end], end <= value.start) == (value.text, True)
        end = value.end


@given(st.text("ae\u0301\u0316ﬁ² ", max_size=29), st.sampled_from(["NFC", "NFKC"]))
def test_a_short_run_of_marks_is_normalised_as_unicode_says(text, form):
    assert normalised(form, text) == unicodedata.normalize(form, text)


@given(ANYTHING, PROSE)
def test_json_is_found_among_prose_whatever_its_strings_hold(held, prose):
    held = held.replace("<think>", "")
    assert json_values(f'{prose} {{"a": [{json.dumps(held)},],}} {prose}') == [{"a": [held]}]


@given(PROSE, PROSE, st.sampled_from(["", "**", "\n\n> ", "- "]))
def test_labels_part_a_draft(question, answer, mark):
    reply = f"{mark}Question: {question}\n{mark}Answer: {answer}\nQuestion: Another?"
    assert labelled(reply) == (" ".join(question.split()), " ".join(answer.split()))


@given(texts("x ", "y "), texts("x ", "y "))
def test_a_question_is_copied_by_its_longest_shared_run(question, passage):
    run = SequenceMatcher(None, question.split(), passage.split(), autojunk=False).find_longest_match().size
    assert is_copied(question, passage) == (run >= max(6, 0.7 * len(question.split())))


@given(*[st.sets(st.text("ab", min_size=1, max_size=7), max_size=6)] * 2)
def test_a_long_stem_is_found_in_a_compound_and_as_one(stems, others):
    inside = {s for s in stems for o in others if s == o or (min(len(s), len(o)) >= 4 and (s in o or o in s))}
    assert found_in(stems, others) == inside


@given(PROSE, PROSE, st.sampled_from([1, 60]))
def test_a_quote_has_its_chunks_words(passage, chunk, times):
    found = quotes({"passage": passage * times, "chunk": 1}, [chunk])
    words = lambda text: re.findall(r"[^\W_]+", text.casefold())  # noqa: E731
    assert all(words(q.text) == words(chunk[q.start : q.end]) if q.chunk else q.text in passage * times for q in found)
    assert all(quote.end <= len(chunk) for quote in found)
