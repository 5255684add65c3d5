"""Scores the golden samples. `python -m tests.golden.measure` records the result, once the yardstick has changed."""

import contextlib
import hashlib
import json
import sys
import tempfile
from pathlib import Path

import pytest
import yaml

import craig
from examples.own_judge import WordJudge
from haystack_integrations.components.craig import AnswerEvaluator
from haystack_integrations.components.craig._core.versions import VERSIONS
from haystack_integrations.components.craig._index import bm25
from tests.support.model_server import ModelServer
from tests.support.parts import scoring_pipeline, scripted_embedder, scripted_evaluator, write_rows
from tests.support.recorded import recorded_judge

HERE = Path(__file__).parent
SAMPLES = yaml.safe_load((HERE / "samples.yaml").read_text(encoding="utf-8"))
# Processors differ in the last digits of float32.
TOLERANCE = 1e-3


def _run(evaluator):
    """The yardstick and the scores of a run over the samples. A metric without a score has its status."""
    pipeline = scoring_pipeline(evaluator)
    with contextlib.closing(pipeline), tempfile.TemporaryDirectory() as folder:
        one_row = write_rows(Path(folder, "a.jsonl"), [{"question": "A?", "answer": "", "contexts": []}])
        yardstick = craig.score(pipeline, one_row, Path(folder, "run")).info["yardstick"]
        records = {name: pipeline.run(sample)["aggregator"]["record"] for name, sample in SAMPLES.items()}
    scores = {}
    for name, record in records.items():
        for metric, value in record["scores"].items():
            scores[f"{name}.{metric}"] = record["evidence"][metric]["status"] if value is None else round(value, 4)
        scores[f"{name}.overall"] = record["overall"] and round(record["overall"], 4)
    return {key: value for key, value in yardstick.items() if key != "id"}, scores


def builtin():
    yardstick, scores = _run(AnswerEvaluator(recorded_judge()))
    return {"yardstick": yardstick, "scores": scores}


def llm(**settings):
    """A scripted judge ignores the wording of its prompts, and a real one does not. So the requests count too."""
    with ModelServer() as server:
        claimless = ("Thank you!", "It depends.")
        server.script = {
            "statements": lambda call: {"statements": []} if call.fields["answer"] in claimless else call.fair,
            "question": lambda call: (
                call.fair | {"noncommittal": 1} if call.fields["response"] == "It depends." else call.fair
            ),
        }
        yardstick, scores = _run(scripted_evaluator(server, settings))
    # Whether a call that no metric waits for is sent, or cancelled first, is a matter of timing.
    # An estimate is no score.
    sent = {json.dumps(c.body, sort_keys=True) for c in server.calls if c.step not in ("statements", "estimate")}
    sent.add(min(json.dumps(call.body, sort_keys=True) for call in server.steps("statements")))
    requests = hashlib.sha256("".join(sorted(sent)).encode()).hexdigest()[:16]
    yardstick["embedder"]["api_base_url"] = yardstick["judge"]["model"]["url"] = "loopback"
    return {"yardstick": yardstick, "scores": scores | {"requests": requests}}


def llm_other_settings():
    extras = {"exact": "ExactMatch", "similar": "SemanticSimilarity"}
    return llm(factuality="ratio", factual_weight=0.6, noncommittal="all", question_count=2, extra_metrics=extras)


def own_judge():
    """The steps that a user's judge inherits, and a rubric's prompt."""
    prompts = set()

    def complete(self, prompt, shape, task):
        prompts.add(prompt)
        return shape(reason="", met=len(prompt) % 2)

    judge = type("Own", (WordJudge,), {"complete": complete})()
    with ModelServer() as server:
        rubric = {"rubric": ["The answer is polite.", "It cites a chunk."], "inputs": ["retrieved_contexts"]}
        yardstick, scores = _run(AnswerEvaluator(judge, scripted_embedder(server), extra_metrics={"rubric": rubric}))
    yardstick["embedder"]["api_base_url"] = "loopback"
    yardstick["judge"] = {"type": "own"}  # an edit of this file must not excuse a change of the default steps
    return {"yardstick": yardstick, "scores": scores | {"prompts": _digest(sorted(prompts))}}


def tokeniser():
    """An index is searched by the slots that it was built with, so they are held like scores."""
    texts = {name: " ".join([sample["query"], *(sample.get("documents") or [])]) for name, sample in SAMPLES.items()}
    slots = {
        name: _digest([bm25.chunk_vector(text, "en"), bm25.chunk_vector(text, "de"), bm25.query_vector(text)])
        for name, text in texts.items()
    }
    return {"yardstick": {"tokeniser": VERSIONS["tokeniser"]}, "scores": slots}


def _digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


JUDGES = {measure.__name__: measure for measure in (builtin, llm, llm_other_settings, own_judge, tokeniser)}
MEND = "Raise _RULES, the judge's _METHOD or TOKENISER."


def recorded(name):
    file = HERE / f"{name}.json"
    return json.loads(file.read_text(encoding="utf-8")) if file.exists() else {"yardstick": None, "scores": {}}


def moved(before, after):
    """The scores that differ. A new sample is no difference."""
    return {
        key: (value, after["scores"].get(key))
        for key, value in before["scores"].items()
        if after["scores"].get(key) != pytest.approx(value, abs=TOLERANCE)
    }


def record(name):
    before, after = recorded(name), JUDGES[name]()
    if before["yardstick"] == after["yardstick"] and (changes := moved(before, after)):
        sys.exit(f"{name}: scores moved under the same yardstick: {changes}. {MEND}")
    (HERE / f"{name}.json").write_text(json.dumps(after, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    for chosen in sys.argv[1:] or JUDGES:
        record(chosen)
