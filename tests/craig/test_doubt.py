"""Unsure verdicts are marked and counted wherever scores are shown."""

import craig
from craig._cli.terminal import show
from craig._show.answer import after_the_answer
from craig._show.run import summary_blocks
from haystack_integrations.components.craig.records import validate_record
from tests.support.runs import answer, doubtful, make_run


def shown(capsys, record, explain):
    show(after_the_answer(validate_record(record), with_evidence=explain))
    return capsys.readouterr().out


def test_only_the_scores_that_rest_on_doubt_are_marked(capsys):
    marked = [line.split() for line in shown(capsys, doubtful(0), explain=False).splitlines() if "unsure" in line]
    assert [(words[0], words[-3]) for words in marked] == [("answer", "2"), ("faithfulness", "1")]


def test_the_explanation_tells_doubt_and_contradiction_apart(capsys):
    lines = [line.strip() for line in shown(capsys, doubtful(0), explain=True).splitlines()]
    assert set(lines) >= {
        "? correct (unsure): Codes expire.",
        "✓ correct: TP.",
        "✗ missing: FN.",
        "✗ contradicted: Logs are kept.",
        "? The score rests on 1 unsure verdict not listed here.",
        "Reference covered: 50%; reference contradicted: 25%; length in words: 30.",
        "? unsupported (unsure): Doors lock.",
    }


def test_summary_and_gate_count_verdicts_and_rows(cli, capsys):
    make_run("a", [answer(n, 2, 1) for n in range(3)]), make_run("b", [doubtful(0), doubtful(1), answer(2, 2, 1)])
    summary = craig.load_run("b").summary()
    assert (summary["unsure"], summary["answers"]["words"]) == ({"verdicts": 6, "rows": 2}, 30)
    show(summary_blocks(summary, ["overall"]))
    assert "6 unsure verdicts in 2 rows." in capsys.readouterr().out
    expected = {"baseline": {"verdicts": 0, "rows": 0}, "candidate": summary["unsure"]}
    assert cli("gate", "a", "b", "--json").json["unsure"] == expected
    told = "The baseline has no verdict marked unsure. The candidate has 6 unsure verdicts in 2 rows."
    assert told in cli("gate", "a", "b").out
    assert told in craig.gate("a", "b").to_markdown()
