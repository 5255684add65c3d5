"""The chart's real commands, under the conditions that its pods have."""

import fcntl
import json
import pwd
import shutil
import signal
import subprocess
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support.chart import one, pod_of, render
from tests.support.node import Node
from tests.support.parts import MANUAL, free_port, listens, scripted_graph, wait_until
from tests.support.qdrant_server import QdrantServer

FIRST, SECOND = 1000670000, 1000680000  # as OpenShift gives them
AWKWARD = """it's "$(CRAIG_QDRANT_URL)" $$ `id`"""
KEYS = {"CRAIG_API_KEY": "key", "CRAIG_GROUP_KEYS": "hr=of-hr", "CRAIG_METRICS_KEY": "of-prometheus"}
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


def ask(api, question, key="key"):
    body = {"model": "craig", "messages": [{"role": "user", "content": question}]}
    reply = api.post("/v1/chat/completions", json=body, headers={"Authorization": f"Bearer {key}"})
    assert reply.status_code == 200, reply.text
    return reply.json()


def serve_once(node, objects, user, question):
    """Probes the API, asks it and stops it. Returns the answer for hr."""
    port, container = free_port(), pod_of(one(objects, "Deployment"))["spec"]["containers"][0]

    def on_loopback(word):
        return word.replace("--host=0.0.0.0", "--host=127.0.0.1").replace("--port=8000", f"--port={port}")

    with (
        node.start(objects, "Deployment", user, on_loopback, **PIPES) as pod,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as api,
    ):
        wait_until(lambda: listens(port) or pod.poll() is not None)
        assert pod.poll() is None, pod.stdout.read()
        for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
            assert api.get(container[probe]["httpGet"]["path"]).status_code == 200
        assert api.get("/metrics", headers={"Authorization": "Bearer of-prometheus"}).status_code == 200
        assert "euros" not in json.dumps(ask(api, question))
        answer = ask(api, question, "of-hr")
        (first,) = psutil.Process(pod.pid).children()
        assert (first.uids().real, first.gids().real) == (user, 0)
        first.send_signal(signal.SIGTERM)
        output = pod.communicate(timeout=60)[0]
    assert pod.returncode == 0, output
    assert {json.loads(line)["level"].lower() for line in output.splitlines()} == {"info"}, output
    return answer


@pytest.mark.slow
def test_the_pods_work_under_any_user_id_with_a_read_only_root(server, tmp_path):
    node = Node(tmp_path)
    assert not {FIRST, SECOND} & {user.pw_uid for user in pwd.getpwall()}
    manuals = node.claim("manuals")
    shutil.copytree(MANUAL, manuals / "handbook")
    (manuals / AWKWARD).mkdir()
    (salaries := manuals / AWKWARD / "salaries.md").write_text("# Salaries\n\nA director earns 90,000 euros.")
    handbook, personnel = {"claim": "manuals", "folder": "handbook"}, {"claim": "manuals", "folder": AWKWARD}
    with QdrantServer() as qdrant:
        values = {
            "llm": {"url": server.url, "model": AWKWARD},
            "qdrant": {"url": qdrant.url},
            "keys": KEYS,
            "pipeline": Path(scripted_graph(server)[1]).read_text(encoding="utf-8"),
            "settings": ["retriever.collection=own", "retriever.top_k=3", "indexer.chunk_size=600"],
            "caConfigMap": "company",
            "api": {"resources": {"requests": {"cpu": 1}}},
            "index": {"sources": [handbook, personnel | {"groups": ["hr"]}], "resources": {"requests": {"cpu": 1}}},
            "models": {"shared": True, "download": False},
            "log": {"enabled": True},
        }
        company = {"kind": "ConfigMap", "metadata": {"name": "company"}, "data": {"ca.crt": "# ours"}}
        objects = [*render(values), company]

        with node.start(objects, "Job", FIRST, lambda word: word.replace("status=0", "touch /x; exit"), **PIPES) as pod:
            assert "Read-only file system" in pod.communicate()[0]
        (bundle,) = tmp_path.glob("tmp-*/ca.pem")
        assert bundle.read_text().endswith("-----END CERTIFICATE-----\n# ours")

        with node.start(objects, "Job", FIRST, **PIPES) as pod:
            output = pod.communicate()[0]
        assert pod.returncode == 0, output
        assert [alias.alias_name for alias in qdrant.store.get_aliases().aliases] == ["own"]
        assert "90,000" in serve_once(node, objects, FIRST, "What does a director earn?")["retrieved_contexts"][0]
        assert {call.body["model"] for call in server.steps("answer")} == {AWKWARD}

        # The next job waits for one that is still at work. A source that fails does not hold up the others.
        salaries.write_text("# Salaries\n\nA director earns 95,000 euros.")
        values["index"]["sources"][0] = {"sitemap": f"{server.url}/sitemap.xml"}
        objects = [*render(values), company]
        with (node.claim("craig-index") / "index.lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            with node.start(objects, "CronJob", SECOND, **PIPES) as pod:
                assert pod.stdout.readline() == "Waiting for another index job.\n"
                fcntl.flock(lock, fcntl.LOCK_UN)
                output = pod.communicate()[0]
        assert (pod.returncode, "1 updated" in output) == (3, True), output
        assert "95,000" in serve_once(node, objects, SECOND, "And what does a director earn?")["retrieved_contexts"][0]

    assert len((node.claim("craig-log") / "answers/results.jsonl").read_text().splitlines()) == 4
    assert [file for file in node.claim("craig-log").rglob("*") if file.stat().st_mode & 0o007] == []
