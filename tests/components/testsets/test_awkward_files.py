"""Whatever a file holds, it is read whole or refused with our own error."""

import contextlib
import csv
import io
import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig.testsets import read_rows
from tests.components.text.timing import seconds


def delimited(rows, delimiter):
    csv.writer(stream := io.StringIO(), delimiter=delimiter).writerows([rows[0], *(row.values() for row in rows)])
    return stream.getvalue()


WRITERS = {
    "t.csv": lambda rows: delimited(rows, ","),
    "t.tsv": lambda rows: delimited(rows, "\t"),
    "t.json": json.dumps,
    "t.jsonl": lambda rows: "\n".join(map(json.dumps, rows)),
    "t.yaml": yaml.safe_dump,
}
MARKS = st.sampled_from([*"[]{}\"',:\\\n\t|-", "&a ", "*a", "<<: ", "? ", "!!int ", "!!set ", "---\n", "null", "```"])
CELLS = st.lists(MARKS, max_size=6).map(lambda marks: f"Q{''.join(marks)}?")
ROWS = st.lists(st.builds(dict, question=CELLS, reference=CELLS), min_size=1, max_size=4)


@given(st.sampled_from(list(WRITERS)), ROWS)
def test_every_format_gives_back_every_cell(name, rows):
    Path(name).write_text(WRITERS[name](rows))
    assert [{"question": row.user_input, "reference": row.reference} for row in read_rows(name)] == rows


@given(st.sampled_from(list(WRITERS)), ROWS, st.lists(st.tuples(st.integers(0, 120), MARKS), min_size=1, max_size=3))
def test_a_damaged_file_is_read_or_refused(name, rows, damage):
    text = WRITERS[name](rows)
    for place, mark in damage:
        text = text[:place] + mark + text[place + 1 :]
    Path(name).write_text(text)
    with contextlib.suppress(InputError):
        assert all(row.user_input for row in read_rows(name))


@pytest.mark.parametrize("kind", ["bool", "int", "float", "timestamp"])
def test_a_yaml_tag_leaves_the_text_as_written(kind):
    Path("t.yaml").write_text(f"- question: !!{kind} Why?\n  reference: !!{kind}")
    assert [(row.user_input, row.reference) for row in read_rows("t.yaml")] == [("Why?", None)]


def test_a_yaml_list_that_is_tagged_as_a_set_is_refused():
    Path("t.yaml").write_text("- question: Why?\n  topic: !!set [[a]]")
    with pytest.raises(InputError, match="line 2: not valid YAML"):
        read_rows("t.yaml")


def test_a_key_that_json_cannot_spell_stays_in_its_tag():
    Path("t.csv").write_text("input,metadata\nWhy?,\"{'seen': [{(1, 2): 3}]}\"")
    assert read_rows("t.csv")[0].tags == {"metadata.seen": "[{(1, 2): 3}]"}


def test_a_cell_past_the_limit_is_refused_before_it_is_parsed():
    Path("t.csv").write_text("input\n\"{'question': 'Why?', 'seen': [" + "1," * 500_000 + ']}"')
    with pytest.raises(InputError, match="longer than 1,000,000 characters"):
        read_rows("t.csv")


def test_a_wide_header_is_read_in_linear_time():
    Path("t.csv").write_text("question," + ",".join(f"c{n}" for n in range(100_000)) + "\nWhy?")
    seconds(lambda: read_rows("t.csv"), 20)
