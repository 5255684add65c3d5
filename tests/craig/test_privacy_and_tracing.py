"""Whole commands in a fresh process that records, and blocks, every attempt to reach anything but loopback."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from haystack_integrations.components.craig import AnswerEvaluator, LocalChatGenerator, LocalEmbedder, LocalRanker
from haystack_integrations.components.craig.models.local._hardware import best_device
from haystack_integrations.components.craig.models.local._onnx.session import weight_range
from tests.support.api import QUESTION, client_for
from tests.support.langfuse_receiver import Receiver
from tests.support.parts import (
    MANUAL,
    SMALL_CHAT,
    SMALL_EMBEDDER,
    free_port,
    graph_flags,
    listens,
    process,
    wait_until,
    write_rows,
)

WATCHED = """
import json, os, sys
log, imported = open("attempts", "a", buffering=1), open("imported", "w")

def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host, port = arguments[1][:2]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host, port = (*arguments, None)[:2]
    else:
        return
    print(f"{host}:{port}", file=log)
    if host != "127.0.0.1":
        raise OSError("blocked")

def before_import(event, arguments):  # ONNX Runtime reports from native code, which no hook sees
    if event == "import" and arguments[0] == "onnxruntime" and os.environ.get("ORT_DISABLE_TELEMETRY") != "1":
        os._exit(70)

sys.addaudithook(before_import)
sys.addaudithook(watch)
sys.modules["uvloop"] = None  # its sockets bypass the hook
import gc
from craig._cli.main import main
gc.disable()  # for speed
code = 0
for arguments in json.loads(sys.argv[1]):
    code = max(code, main(arguments))
    print(f"after {arguments[0]}:", sorted({"torch", "ragas"} & sys.modules.keys()), file=imported, flush=True)
gc.freeze()
sys.exit(code)
"""
ASK = ["ask", QUESTION[0]["content"], "--reference", "72 hours", "--json"]
METRICS = {"answer_correctness", "context_recall", "answer_relevancy", "faithfulness"}


def watched(commands, variables, port=None):
    """Run the commands with no telemetry variable set. Returns their output and every address that they tried."""
    bare = {
        name: value
        for name, value in os.environ.items()
        if not any(w in name for w in ("TELEMETRY", "TRACK", "KERNELS"))
    }
    command = [sys.executable, "-c", WATCHED, json.dumps(commands, default=str)]
    with (
        Path("out").open("w") as out,
        process(command, env=bare | variables, stdout=out, stderr=subprocess.STDOUT) as running,
    ):
        if port:
            wait_until(lambda: listens(port) or running.poll() is not None, 300)
            with client_for(port) as client:
                client.chat.completions.create(model="craig", messages=QUESTION, extra_body={"reference": "72 hours"})
            running.terminate()
        assert running.wait(120) == 0, Path("out").read_text()
    return Path("out").read_text(), set(Path("attempts").read_text().split())


@pytest.fixture
def testset():
    return write_rows("set.jsonl", [{"question": f"Pickup code {n}?", "reference": "72 hours"} for n in range(2)])


@pytest.mark.models
def test_only_configured_endpoints_are_contacted_and_no_idle_library_is_imported(server, testset):
    for part in (AnswerEvaluator(), LocalRanker(), LocalChatGenerator(SMALL_CHAT), LocalEmbedder(SMALL_EMBEDDER)):
        part.warm_up()  # which downloads and converts
    small, port = ["--set", f"retriever.embedder.model={SMALL_EMBEDDER}"], free_port()
    local = ["--llm-model", SMALL_CHAT, "--verifier-model", SMALL_CHAT, "--set", "retriever.top_k=1"]
    commands = [
        ["index", MANUAL, *small],
        [*ASK, *small, *local, "--set", "generator.chat_generator.max_tokens=8"],
        ["eval", testset, "--out", "run", *graph_flags(server)],
        ["report", "run", "--out", "run.html"],
        ["serve", "--port", str(port), *graph_flags(server)],
    ]
    lures = {"OPENAI_API_KEY": "sk-public", "LANGFUSE_PUBLIC_KEY": "pk", "LANGFUSE_SECRET_KEY": "sk"}
    output, attempts = watched(commands, lures, port)
    assert attempts - {f"127.0.0.1:{port}"} == {f"127.0.0.1:{server.server_port}"}
    assert "No traces are sent" in output
    if weight_range() and best_device() == "cpu":  # an LLM judge has ragas' prompts
        assert {"after ask: []", "after serve: ['ragas']"} <= set(Path("imported").read_text().splitlines())
    assert not any("Authorization" in call.headers for call in server.calls)


def test_each_query_is_one_trace_with_its_stages_and_scores(home, server, testset):
    flags, port = [*graph_flags(server), "--set", "evaluator.judge.cache=false"], free_port()
    commands = [
        [*ASK, *flags],
        ["eval", testset, "--out", "run", *flags],
        ["serve", "--port", str(port), "--scoring", "background", *flags],
    ]
    with Receiver() as langfuse:
        proxy = dict.fromkeys(("HTTP_PROXY", "http_proxy"), "http://127.0.0.1:1") | {"NO_PROXY": "", "no_proxy": ""}
        _, attempts = watched(commands, langfuse.variables | proxy, port)
    assert attempts == {f"127.0.0.1:{known}" for known in (port, server.server_port, langfuse.server_port)}
    traces, scores = defaultdict(list), defaultdict(set)
    for span in langfuse.spans:
        traces[span.trace_id.hex()].append(span)
    for score in langfuse.scores:
        scores[score["traceId"]].add(score["name"])
    assert dict(scores) == dict.fromkeys(traces, METRICS | {"overall"})
    sessions = []
    for spans in traces.values():
        names = {span.span_id: span.name for span in spans}
        parents = {span.name: names.get(span.parent_span_id) for span in spans}
        assert {"rephraser", "retriever", "generator", "evaluator", "aggregator", *METRICS} <= parents.keys()
        assert parents["judge: verify"] == "faithfulness"
        sessions += [
            a.value.string_value for s in spans if not s.parent_span_id for a in s.attributes if a.key == "session.id"
        ]
    assert (len(traces), len(sessions), len(set(sessions))) == (4, 2, 1)


def test_a_hanging_langfuse_holds_nothing_up(home, server):
    with Receiver(hangs=True) as langfuse:
        output, _ = watched([[*ASK, *graph_flags(server)]], langfuse.variables)
    assert '"faithfulness": 1.0' in output
    assert "traces are lost" in output


def test_without_content_tracing_no_question_chunk_or_answer_is_sent(home, server):
    command = ["ask", QUESTION[0]["content"], "--reference", "Three days", "--json", *graph_flags(server)]
    with Receiver() as langfuse:
        output, _ = watched([command], langfuse.variables | {"HAYSTACK_CONTENT_TRACING_ENABLED": "false"})
    sent = "\n".join(a.value.string_value for span in langfuse.spans for a in span.attributes)
    assert "72 hours" in output
    assert QUESTION[0]["content"] not in sent
    assert "Three days" not in sent
    assert "72 hours" not in sent
    assert "pickup.md" not in sent
    (generator,) = (span for span in langfuse.spans if span.name == "generator")
    told = {a.key.removeprefix("langfuse.observation."): a.value.string_value for a in generator.attributes}
    used = json.loads(output[output.index("{") :])["usage"]["generator"]
    assert json.loads(told["usage_details"]) == {"input": used["prompt_tokens"], "output": used["completion_tokens"]}
    assert (told["type"], told["model.name"]) == ("generation", "writer")
