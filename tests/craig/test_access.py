"""What is stored, served and reported reaches no further than its owner meant."""

import os
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import openai
import pytest

import craig
from craig._runs.runner import describe_run
from craig._serve.log import Log
from craig._serve.service import for_client
from craig._trace import tracing
from haystack_integrations.components.craig import ScoredRAG
from haystack_integrations.components.craig.graphs import Stages
from tests.support.api import QUESTION, served
from tests.support.folders import fill, update
from tests.support.model_server import Reply
from tests.support.nginx import NGINX
from tests.support.parts import (
    free_port,
    listens,
    process,
    read_rows,
    scored,
    scoring_pipeline,
    small_graph,
    wait_until,
    write_rows,
)

ROWS = [{"question": "Which?", "answer": "It is red.", "contexts": ["It is red."]}]
PROXY = """
daemon off; pid {folder}/pid; error_log stderr; events {{}}
http {{
  access_log off;
  {temporary}
  server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass http://127.0.0.1:{api};
    proxy_http_version {version}; }} }}
}}
"""


def modes(*folders):
    return {
        stat.S_IMODE(path.stat().st_mode) for folder in folders for path in (Path(folder), *Path(folder).rglob("*"))
    }


@pytest.fixture
def store_everything(make_evaluator):
    def store():
        fill("docs", 2), update("docs", rebuild=True)
        run = craig.score(scoring_pipeline(make_evaluator(cache=True)), write_rows("t.jsonl", ROWS), "runs/a")
        craig.report(run, out="runs/page.html")

    return store


def test_what_is_stored_is_its_owners_alone_and_a_mode_that_the_user_set_stays(store_everything):
    store_everything()
    assert modes(".craig", "runs") == {0o600, 0o700}
    subprocess.run(["chmod", "-R", "g+rX", ".craig", "runs"], check=True)
    store_everything()
    assert modes(".craig/index", "runs") == {0o640, 0o750}


@pytest.mark.parametrize("where", ["under any user id in group 0", "on a volume of its group"])
def test_in_a_container_it_is_the_groups(store_everything, monkeypatch, where):
    if where.startswith("under"):
        monkeypatch.setattr(os, "getuid", lambda: 10001), monkeypatch.setattr(os, "getgid", lambda: 0)
    else:
        Path().chmod(0o2770)
    store_everything()
    assert {mode & 0o777 for mode in modes(".craig", "runs")} == {0o660, 0o770}


def ask(client, **body):
    return client.chat.completions.create(model="craig", messages=QUESTION, extra_body=body)


def test_without_a_key_a_forwarded_request_is_refused(server, home):
    with served(server, key=None, scoring="off") as client:
        marks = [{}, {"X-Forwarded-For": "192.0.2.1"}, {"Forwarded": "for=192.0.2.1"}, {"Via": "1.1 proxy"}]
        assert [httpx.get(f"{client.base_url}models", headers=mark).status_code for mark in marks] == [200, *[403] * 3]


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_behind_a_real_nginx_with_its_default_headers_the_key_is_needed(server, home, version):
    if not (NGINX or os.environ.get("CI")) or (version == "1.1" and os.geteuid()):
        pytest.skip("needs nginx, and root to run it as another user")
    for key, expected in ((None, 403), ("key", 200)):
        with served(server, key=key, scoring="off") as client, tempfile.TemporaryDirectory() as folder:
            paths = "".join(f"{n}_temp_path {folder};" for n in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
            values = {"port": (port := free_port()), "api": client.base_url.port, "version": version}
            Path(folder, "conf").write_text(PROXY.format(folder=folder, temporary=paths, **values))
            with process([NGINX, "-e", "stderr", "-c", f"{folder}/conf"]) as nginx:
                wait_until(lambda port=port: listens(port))
                reply = httpx.get(f"http://127.0.0.1:{port}/v1/models", headers={"Authorization": "Bearer key"})
                nginx.terminate(), nginx.wait()
        assert reply.status_code == expected


def only(*paths):
    return {"field": "meta.path", "operator": "in", "value": list(paths)}


def test_a_requests_filters_narrow_the_graphs_own(server, home):
    with served(server, overrides={"retriever.filters": only("pickup.md", "api.md")}, scoring="off") as client:

        def paths(**body):
            return {source["path"] for source in ask(client, **body).sources}

        assert paths() == paths(filters=None) == {"pickup.md", "api.md"}
        assert paths(filters=only("api.md", "garantie.md")) == {"api.md"}
        assert paths(filters={"operator": "NOT", "conditions": [only("pickup.md", "api.md")]}) == set()
        for body in ({"filters": {"path": "api.md"}}, {"filters": "api.md"}, {"filter": only("api.md")}):
            with pytest.raises(openai.BadRequestError, match="filters"):
                ask(client, **body)


def test_the_cause_of_a_failure_is_for_the_operator(server, home, caplog):
    server.script["answer"] = Reply("CUDA error in /opt/models/secret", 500)
    with served(server, overrides={"generator.chat_generator.retries": 0}) as client:
        with pytest.raises(openai.APIStatusError) as failure:
            ask(client)
        server.script = {"verify": Reply("CUDA error in /opt/judges/secret", 400)}
        reply = ask(client)
    told = failure.value.response.text + reply.model_dump_json()
    assert (failure.value.status_code, "secret" in told, str(server.server_port) in told) == (502, False, False)
    assert all(part in caplog.text for part in ("/opt/models/secret", "/opt/judges/secret", server.url, reply.id))


def test_a_record_for_a_client_holds_no_error_of_the_judge(server, make_evaluator):
    server.script["*"] = Reply("CUDA error in /opt/judges/secret", 400)
    record = scored(make_evaluator(), reference=None)
    assert ("secret" in str(record), "secret" in str(for_client(record))) == (True, False)
    record["evidence"] = {
        cause: {"status": "failed", "cause": cause, "reason": "Why."} for cause in ("late", "out_of_range")
    }
    assert [found["reason"] == "Why." for found in for_client(record)["evidence"].values()] == [True, False]


@pytest.mark.parametrize("scoring", ["inline", "background"])
def test_a_share_of_0_scores_and_stores_nothing(server, home, scoring):
    with small_graph(server) as pipeline:
        description = describe_run(Stages(pipeline), "serve")
    with Log("log", description) as log, served(server, scoring=scoring, share=0, log=log) as client:
        assert ask(client).scores["faithfulness"] is None
    assert (read_rows("log"), server.steps("verify")) == ([], [])


def test_the_hubs_telemetry_is_off_although_it_was_imported_first():
    script = "import huggingface_hub.constants as hub; import craig; assert hub.HF_HUB_DISABLE_TELEMETRY"
    bare = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name and "TRACK" not in name}
    assert subprocess.run([sys.executable, "-c", script], env=bare, check=False).returncode == 0


@pytest.mark.parametrize("host", ["http://127.0.0.1:1", None])
def test_traces_go_to_langfuse_host_and_nowhere_else(monkeypatch, host):
    monkeypatch.setattr("craig._trace.langfuse.connect", lambda address, _keys: address)
    for name, value in {"BASE_URL": "http://127.0.0.1:2", "HOST": host, "PUBLIC_KEY": "p", "SECRET_KEY": "s"}.items():
        monkeypatch.setenv(f"LANGFUSE_{name}", value or "")
    assert tracing.client.__wrapped__() == host


def test_a_graph_is_drawn_only_by_a_server_that_the_user_names():
    rag = ScoredRAG("rag")
    for draw in (rag.show, lambda: rag.draw(Path("graph.png"))):
        with pytest.raises(craig.InputError, match="server_url"):
            draw()
