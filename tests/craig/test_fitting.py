"""`craig calibrate --fit`. The states are scripted, so that it is known what there is to learn."""

import json
import random
import stat
import zlib
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

import craig
from haystack_integrations.components.craig import BuiltinJudge, InputError, Sentence
from haystack_integrations.components.craig._text.claims import claims
from haystack_integrations.components.craig.judges.builtin import Models, Sorter, _adapting, _heads
from haystack_integrations.components.craig.judges.builtin._adapting import Labels
from haystack_integrations.components.craig.judges.builtin._chat_model import LocalChatModel
from haystack_integrations.components.craig.models.local._states import States
from tests.support.parts import SMALL_EMBEDDER, read_rows, write_rows
from tests.support.runs import write_reviews

pytestmark = [pytest.mark.models, pytest.mark.default_model]
SMALL = [
    word
    for name in ("judge.similarity_model", "embedder.model")
    for word in ("--set", f"evaluator.{name}={SMALL_EMBEDDER}")
]
FAITH = ["--metrics", "faithfulness", *SMALL]
WIDTH = 16


@pytest.fixture(autouse=True)
def read(monkeypatch, tmp_path):
    """Channel 0 is what the shipped head reads. The others tell whether the statement uses a company's word."""
    first, statements = np.eye(1, 3 * WIDTH), []
    head = _heads.Head(np.hstack([first, 0 * first]), 0 * first, np.zeros((1, 2)), np.zeros(1))
    double = _heads.Head(*(np.concatenate([part, part]) for part in vars(head).values()))
    (tmp_path / "shipped").write_bytes(_heads.Heads(head, double, head).to_bytes())
    monkeypatch.setattr(_heads, "SHIPPED", tmp_path / "shipped")
    monkeypatch.setattr(_adapting, "_FIRMNESS", 10.0)  # as there are so few channels
    _heads.shipped.cache_clear()

    def of(statement):
        statements.append(statement)
        token = np.random.default_rng(zlib.crc32(statement.encode())).normal(size=3 * WIDTH) + ("jargon" in statement)
        token[0] = 3 if "right" in statement else -3
        return States(*[token.reshape(1, 3, WIDTH)] * 2)

    async def states(_self, _prompt, _text, branches, _meter):
        return [of(branch.statement) for branch in branches]

    async def sort(_self, text, task):
        return list(map(Sentence, claims(task.question, text)))

    monkeypatch.setattr(LocalChatModel, "states", states)
    monkeypatch.setattr(Sorter, "sort", sort)
    monkeypatch.setattr(BuiltinJudge, "warm_up", lambda _: None)
    monkeypatch.setattr(Models, "entailments", lambda _, pairs: [[0.0, 0.0]] * len(pairs))
    yield statements
    _heads.shipped.cache_clear()


def rows(count, start=0, field="answer"):
    """The shipped head takes jargon for false, and people know it to be true."""
    found = []
    for number in range(start, start + count):
        word = ("right", "jargon", "wrong", "right")[number % 4]
        row = {"id": f"q{number}", "question": f"What is part {number}?", "contexts": ["It is a valve."]}
        found.append(row | {"answer": "It is a part."} | {field: f"Part {number} is {word}.", "label": word != "wrong"})
    return found


def test_a_head_that_gains_is_written_used_and_part_of_the_yardstick(cli, read):
    outcome = cli("calibrate", write_rows("l.jsonl", rows(60)), "--fit", "our.head", *SMALL, "--json")
    fit = outcome.json["fit"]
    assert (outcome.code, fit["written"], fit["labels"], fit["questions"], len(read)) == (0, "our.head", 60, 60, 60)
    assert (fit["before"]["accuracy"], fit["after"]["accuracy"] > 0.95) == (0.75, True)
    assert stat.S_IMODE(Path("our.head").stat().st_mode) == 0o600
    new = write_rows("new.jsonl", rows(12, start=100))
    cli("score", new, "--out", "a", *FAITH)
    cli("score", new, "--out", "b", *FAITH, "--set", "evaluator.judge.head=our.head")
    assert [[row["scores"]["faithfulness"] for row in read_rows(run)] for run in "ab"] == [
        [1, 0, 0, 1] * 3,
        [1, 1, 0, 1] * 3,
    ]
    refused = cli("gate", "a", "b", "--metric", "faithfulness")
    assert (refused.code, "judge.heads" in refused.err) == (2, True)
    assert BuiltinJudge(head=Path("our.head").rename("moved")).identity() == craig.load_run("b").info["yardstick"][
        "judge"
    ] | {"similarity_model": BuiltinJudge().similarity_model}


def test_a_second_fit_adapts_the_other_head_and_keeps_the_first(cli):
    cli("calibrate", write_rows("l.jsonl", rows(60)), "--fit", "h", *SMALL)
    first = _heads.read_heads("h")
    flags = ["--metric", "answer_correctness", "--set", "evaluator.judge.head=h", *SMALL]
    outcome = cli("calibrate", write_rows("c.jsonl", rows(60, field="reference")), "--fit", "h", *flags)
    assert all(part in outcome.out for part in ("Adapted head", "evaluator.judge.head=h"))
    second, shipped = _heads.read_heads("h"), _heads.shipped()
    assert (second.support.weights == first.support.weights).all()
    assert (second.reference.weights != shipped.reference.weights).any(axis=1).tolist() == [True, False]


@pytest.mark.parametrize("seed", range(3))
def test_labels_with_nothing_to_learn_write_nothing(cli, seed):
    draw = random.Random(seed)
    labelled = [row | {"label": draw.random() < 0.8 if seed else "right" in row["answer"]} for row in rows(60)]
    outcome = cli("calibrate", write_rows("l.jsonl", labelled), "--fit", "h", *SMALL)
    assert (outcome.code, "Nothing was written" in outcome.out, Path("h").exists()) == (0, True, False)


def test_grades_and_inverted_labels_teach_the_same(cli):
    graded = [
        row | {"answer": f"{row['answer']} Its {row['id']} is {tail}.", "label": 2 - row["label"] - (tail == "right")}
        for row, tail in zip(rows(60), ["right", "wrong", "right"] * 20, strict=True)
    ]
    fit = cli("calibrate", write_rows("l.jsonl", graded), "--invert", "--fit", "h", *SMALL, "--json").json["fit"]
    assert (fit["written"], fit["before"]["error"], fit["after"]["error"] < 0.05) == ("h", 0.125, True)


@pytest.mark.parametrize(("metric", "field"), [("faithfulness", "answer"), ("answer_correctness", "reference")])
def test_corrections_teach_unless_they_only_overrule(cli, metric, field):
    labelled = rows(60, field=field)
    cli("score", write_rows("l.jsonl", labelled), "--out", "run", "--metrics", metric, *SMALL)

    def fitted(chosen):
        reviews = write_reviews("r.json", "Ana", run=[(row["id"], metric, 1, int(row["label"])) for row in chosen])
        return cli("calibrate", "run", "--reviews", reviews, "--fit", "h", *SMALL, "--json").json["fit"]

    assert "Confirm right ones too" in fitted([*labelled[1::4], *labelled[2:12:4]])["reason"]
    assert fitted(labelled)["written"] == "h"


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        (["--fit", "l.jsonl"], "is no head, so it is not replaced"),
        (["--fit", "h", "--metric", "answer_relevancy"], "No head decides answer_relevancy"),
        (["--fit", "h", "--verifier-url", "http://127.0.0.1:1", "--verifier-model", "m"], "no head to fit"),
        (["--fit", "h", "--judge-url", "http://127.0.0.1:1", "--judge-model", "m"], "has another"),
        (["--fit", "h", *SMALL], "at least 10 different questions"),
    ],
)
def test_what_cannot_be_fitted_is_refused(cli, read, flags, told):
    file = write_rows("l.jsonl", rows(8 if "at least" in told else 12))
    outcome = cli("calibrate", file, *flags)
    assert (outcome.code, told in " ".join(outcome.err.split()), read) == (2, True, [])
    assert json.loads(Path(file).read_text().splitlines()[0]) == rows(1)[0]


def test_a_file_that_is_no_head_is_named():
    arrays = load_file(_heads.SHIPPED)
    Path("cut").write_bytes(_heads.SHIPPED.read_bytes()[:-9])
    save_file(arrays | {"support.bias": np.full(1, np.nan, np.float32)}, "nan")
    save_file(arrays | {"support.weights": np.zeros((1, 5), np.float32)}, "narrow")
    save_file({"format": np.full(1, 2, np.float32)}, "newer")
    told = dict.fromkeys(("cut", "nan", "narrow"), "is no head") | {"newer": "Upgrade", "absent": "cannot be read"}
    for name, cause in told.items():
        with pytest.raises(InputError, match=f"{name} .*{cause}"):
            BuiltinJudge(head=name)
    with pytest.raises(InputError, match="in this process"):
        BuiltinJudge(head=_heads.SHIPPED, url="http://127.0.0.1:1")


@pytest.mark.parametrize("graded", [False, True])
def test_the_slopes_are_those_of_the_losses(graded):
    draw = np.random.default_rng(0)
    odds, owners = draw.normal(size=20) * 2, np.sort([*range(8), *draw.integers(8, size=12)])
    labels = Labels(np.zeros((20, 1)), odds, owners, draw.random(8) if graded else draw.integers(2, size=8), graded)
    stepped = [(labels.losses(odds + step) - labels.losses(odds - step)).sum() / 2e-5 for step in 1e-5 * np.eye(20)]
    assert labels.slopes(odds) == pytest.approx(stepped, abs=1e-5)
