"""The scores and chunks of fixed samples. `make golden` records them, and raises the version of whatever has moved."""

import contextlib
import hashlib
import json
import tempfile
from pathlib import Path

import pytest
import yaml

import craig
from examples.own_judge import WordJudge
from haystack_integrations.components.craig import AnswerEvaluator
from haystack_integrations.components.craig._core.versions import FILE, VERSIONS
from haystack_integrations.components.craig._index import bm25
from haystack_integrations.components.craig._index.reading import Chunker
from tests.support import office
from tests.support.documents import texts
from tests.support.invented import WRITERS, invent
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
        one_row = write_rows(Path(folder, "a.jsonl"), [{"question": "A?", "answer": "", "contexts": ["A."]}])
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
    """A scripted judge ignores the wording of its prompts, and a real one does not. So what we add counts too."""
    with ModelServer() as server:
        claimless = ("Thank you!", "It depends.")
        server.script = {
            "statements": lambda call: {"statements": []} if call.fields["answer"] in claimless else call.fair,
            "question": lambda call: (
                call.fair | {"noncommittal": 1} if call.fields["response"] == "It depends." else call.fair
            ),
        }
        yardstick, scores = _run(scripted_evaluator(server, settings))
    asked = sorted(call.prompt.partition("\nPlease return")[0] for call in server.steps("question"))
    added = {"instruction for German": asked[-1], "temperature": server.steps("question")[0].body["temperature"]}
    yardstick["embedder"]["api_base_url"] = yardstick["judge"]["model"]["url"] = "loopback"
    return {"yardstick": yardstick, "scores": scores | added}


def llm_other_settings():
    extras = {"exact": "ExactMatch", "similar": "SemanticSimilarity", "citation_support": {}}
    return llm(factuality="ratio", factual_weight=0.6, noncommittal="all", question_count=2, extra_metrics=extras)


def own_judge():
    """The steps that a user's judge inherits, and a rubric."""

    def complete(self, prompt, shape, task):
        return shape(reason="", met=len(prompt) % 2)

    judge = type("Own", (WordJudge,), {"complete": complete})()
    with ModelServer() as server:
        rubric = {"rubric": ["The answer is polite.", "It cites a chunk."], "inputs": ["retrieved_contexts"]}
        yardstick, scores = _run(AnswerEvaluator(judge, scripted_embedder(server), extra_metrics={"rubric": rubric}))
    yardstick["embedder"]["api_base_url"] = "loopback"
    yardstick["judge"] = {"type": "own"}  # an edit of this file must not excuse a change of the default steps
    return {"yardstick": yardstick, "scores": scores}


def tokeniser():
    """An index is searched by the slots that it was built with, so they are held like scores."""
    joined = {name: " ".join([sample["query"], *(sample.get("documents") or [])]) for name, sample in SAMPLES.items()}
    slots = {
        name: _digest([bm25.chunk_vector(text, "en"), bm25.chunk_vector(text, "de"), bm25.query_vector(text)])
        for name, text in joined.items()
    }
    return {"yardstick": {"tokeniser": VERSIONS["tokeniser"]}, "scores": slots}


def chunks():
    files = {file.name: file.read_bytes() for file in sorted((HERE / "files").iterdir())}
    files |= {f"invented{suffix}": write(invent(4)[0]) for suffix, write in WRITERS.items()}
    files |= {name: write() for name, write in office.SAMPLES.items()}
    files |= {file.stem: office.saved(file.stem) for file in sorted(office.SAVED.iterdir())}
    found = {name: texts(data, Path(name).suffix) for name, data in files.items()}
    _, parts, locks = Chunker(800, {}, lambda _: True).read(HERE / "files/restricted.txt")
    found["restricted.txt"] = [part.text for part in parts] + locks[0]["groups"]
    return {"yardstick": {"readers": VERSIONS["readers"]}, "scores": found}


def _digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


# Each with the version that covers it. What all judges share comes first, so that a change there is counted once.
MEASURES = {
    "own_judge": (own_judge, "scoring"),
    "llm": (llm, "llm_judge"),
    "llm_other_settings": (llm_other_settings, "scoring"),
    "builtin": (builtin, "builtin_judge"),
    "chunks": (chunks, "readers"),
    "tokeniser": (tokeniser, "tokeniser"),
}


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


def record():
    found = {}
    for name, (measure, version) in MEASURES.items():
        before, found[name] = recorded(name), measure()
        if before["yardstick"] == found[name]["yardstick"] and (changes := moved(before, found[name])):
            VERSIONS[version] += 1
            FILE.write_text(json.dumps(VERSIONS, indent=1) + "\n", encoding="utf-8")
            print(f"{name}: {', '.join(changes)} moved, so the version of {version} is now {VERSIONS[version]}.")
            return record()
    for name, results in found.items():
        (HERE / f"{name}.json").write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    return None


if __name__ == "__main__":
    record()
