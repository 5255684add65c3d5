"""Small real parts, and samples, that several tests share."""

import contextlib
import json
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from haystack import Pipeline
from haystack.components.embedders import OpenAITextEmbedder
from haystack.utils import Secret

import craig
from haystack_integrations.components.craig import AnswerEvaluator, LLMJudge, ScoreAggregator, ServerChatGenerator

ROOT = Path(__file__).parents[2]
MANUAL = ROOT / "craig/sample/manual"
TESTSET = ROOT / "craig/sample/testset.csv"
SMALL_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
SMALL_CHAT = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMALL = {
    "retriever.embedder.model": SMALL_EMBEDDER,
    "retriever.reranker": None,
    "evaluator.embedder.model": SMALL_EMBEDDER,
}
CRAIG = [sys.executable, "-m", "craig"]
# With a fair judge: 2 TP, 2 FP and 1 FN; recall 2/3; faithfulness 3/4.
SAMPLE = {
    "query": "How is mail fetched?",
    "response": "IMAP uses port 143. POP3 uses port 110. Polling happens every minute. Attachments are deleted.",
    "documents": ["IMAP uses port 143. POP3 uses port 110.", "Polling happens every minute."],
    "reference": "IMAP uses port 143. POP3 uses port 110. Passwords expire yearly.",
}


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def scripted_embedder(server):
    return OpenAITextEmbedder(Secret.from_env_var("PATH"), "e", api_base_url=server.url, max_retries=0)


def scripted_evaluator(server, settings=None, model="judge", **judge):
    judge = LLMJudge(ServerChatGenerator(server.url, model), **{"cache": False, **judge})
    return AnswerEvaluator(judge, scripted_embedder(server), **(settings or {}))


def scoring_pipeline(evaluator):
    pipeline = Pipeline()
    pipeline.add_component("evaluator", evaluator)
    pipeline.add_component("aggregator", ScoreAggregator())
    pipeline.connect("evaluator", "aggregator")
    return pipeline


def scored(evaluator, **changes):
    """The record for the sample with these changes."""
    return ScoreAggregator().run(evaluator.run(**SAMPLE | changes)["result"])["record"]


def judge_flags(server):
    return ["--judge-url", server.url, "--judge-model", "judge", "--set", f"evaluator.embedder.model={SMALL_EMBEDDER}"]


def graph_flags(server):
    small = ["--set", f"retriever.embedder.model={SMALL_EMBEDDER}", "--set", "retriever.reranker=null"]
    return ["--llm-url", server.url, "--llm-model", "writer", *judge_flags(server), *small]


def small_graph(server, overrides=None):
    options = {"llm_url": server.url, "llm_model": "writer", "judge_url": server.url, "judge_model": "judge"}
    return contextlib.closing(craig.load_pipeline("rag", SMALL | (overrides or {}), **options))


def scripted_graph(server):
    """The flags for a graph that loads no model."""
    embedders = dict.fromkeys(("retriever.embedder", "evaluator.embedder"), scripted_embedder(server).to_dict())
    with small_graph(server, embedders | {"evaluator.judge.cache": False}) as pipeline:
        Path("scripted.yaml").write_text(pipeline.dumps(), encoding="utf-8")
    return ["--pipeline", "scripted.yaml"]


def write_rows(path, rows):
    Path(path).write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def read_rows(run):
    return [json.loads(line) for line in (Path(run) / "results.jsonl").read_text(encoding="utf-8").splitlines()]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def process(command, **options):
    with subprocess.Popen([str(part) for part in command], **options) as running:
        try:
            yield running
        finally:
            running.kill()
