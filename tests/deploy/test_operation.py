"""The real command among its real neighbours: Prometheus, Langfuse's SDK, nginx and signals."""

import contextlib
import json
import os
import re
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
import yaml

from tests.support.api import Api
from tests.support.chart import program
from tests.support.langfuse_receiver import Receiver
from tests.support.nginx import nginx
from tests.support.parts import CRAIG, ROOT, free_port, listens, process, read_rows, wait_until

pytestmark = pytest.mark.slow
FILES = ROOT / "deploy/chart/files"


@contextlib.contextmanager
def prometheus(target):
    """With the shipped files, but quicker. Yields a function for queries."""
    config, rules = (ROOT / "deploy/prometheus.yml").read_text(), (FILES / "alerts.yaml").read_text()
    config = config.replace("15s", "200ms").replace(":8000", f":{target}").replace("chart/files/", "")
    Path("prometheus.yml").write_text(
        config.replace("# authorization", "authorization").replace("/etc/prometheus/", "")
    )
    Path("alerts.yaml").write_text(rules.replace("for: 30s", "for: 1s").replace("interval: 1m", "interval: 1s"))
    Path("craig-metrics-key").write_text("scraper")
    flags = [
        "--config.file=prometheus.yml",
        "--storage.tsdb.path=data",
        f"--web.listen-address=127.0.0.1:{(port := free_port())}",
    ]
    with process([program("prometheus"), *flags], stderr=subprocess.DEVNULL), httpx.Client(trust_env=False) as http:

        def query(text):
            return http.get(f"http://127.0.0.1:{port}/api/v1/query", params={"query": text}).json()["data"]["result"]

        wait_until(lambda: listens(port) and http.get(f"http://127.0.0.1:{port}/-/ready").is_success)
        yield query


@pytest.fixture
def start(manual):
    """Starts a replica, whose standard error goes to `PORT.err`."""
    with contextlib.ExitStack() as stack:

        def started(port, *flags, **variables):
            keys = {"CRAIG_API_KEY": "key", "CRAIG_METRICS_KEY": "scraper"}
            errors = stack.enter_context(Path(f"{port}.err").open("a"))
            command = [*CRAIG, "serve", "--port", port, "--log", "log", *manual, *flags]
            return stack.enter_context(process(command, env=os.environ | keys | variables, stderr=errors))

        yield started


def test_prometheus_fills_every_panel_and_fires_when_the_model_dies(start, server):
    with Receiver() as langfuse, (api := Api(free_port())).http:
        running = start(api.port, "--log-format", "json", **langfuse.variables)
        with prometheus(api.port) as query:
            wait_until(lambda: query("craig_part_up"))
            running.send_signal(signal.SIGHUP)
            api.http.headers["X-Request-Id"] = "from-the-proxy"
            reply = api.ask()
            name = reply.json()["id"]
            api.rate(name, comment="Too short.", reference="72 hours."), api.ask(" ")
            wait_until(lambda: query('craig_errors_total{cause="bad_request"} > 0'))
            for panel in json.loads((FILES / "dashboard.json").read_text())["panels"]:
                texts = [
                    re.sub(r"\[\$\w+\]", "[5m]", each["expr"]).replace("$namespace", ".*") for each in panel["targets"]
                ]
                assert any(list(map(query, texts))), panel["title"]
            shipped = (FILES / "dashboard.json").read_text() + str(yaml.safe_load((FILES / "alerts.yaml").read_text()))
            assert [each for each in set(re.findall(r"\bcraig_\w+", shipped)) if not query(each)] == []
            scraped = subprocess.run(
                ["promtool", "check", "metrics"], input=api.http.get("/metrics").content, check=False
            )
            assert (scraped.returncode, query('ALERTS{alertstate="firing"}')) == (0, [])
            server.stop()
            wait_until(lambda: query('ALERTS{alertname="CraigModelDown", alertstate="firing"}'), 20)
        running.terminate()
        assert running.wait(30) == 0
    lines = [json.loads(line) for line in Path(f"{api.port}.err").read_text().splitlines()]
    (scored, answered, *_) = (line for line in lines if line.get("id") == name)
    assert (scored["scores"]["faithfulness"], answered["status"]) == (1, 200)
    assert scored["request_id"] == answered["request_id"] == reply.headers["X-Request-Id"] == "from-the-proxy"
    assert ("error", "model") in [(line["level"], line.get("part")) for line in lines]
    assert not any("pickup" in line["message"] or "Too short" in line["message"] for line in lines)
    (rating,) = (score for score in langfuse.scores if score["name"] == "user_feedback")
    assert (rating["value"], rating["comment"]) == (0, "Too short.\n\nProposed answer: 72 hours.")
    assert {score["traceId"] for score in langfuse.scores} == {read_rows("log")[0]["trace_id"]}
    assert rating["traceId"] in {span.trace_id.hex() for span in langfuse.spans}


def test_two_replicas_behind_nginx_lose_no_request_and_no_record_in_a_rolling_restart(start, server):
    server.latency, ports, done, replies = 0.2, [free_port(), free_port()], threading.Event(), []
    replicas = [start(port, "--scoring", "background") for port in ports]
    wait_until(lambda: all(map(listens, ports)))

    def client(stream):
        while not done.is_set():
            reply = api.ask(stream=stream)
            replies.extend([reply, api.rate(re.search(r"chatcmpl-\w+|$", reply.text)[0])])

    with nginx(*ports) as front, (api := Api(front)).http, ThreadPoolExecutor() as threads:
        clients = [threads.submit(client, stream) for stream in (True, False)]
        try:
            wait_until(lambda: len(replies) > 8)
            replicas[0].terminate()
            replicas[0].wait(30), replicas.append(start(ports[0], "--scoring", "background"))
            wait_until(lambda: listens(ports[0]))
            replicas[1].terminate(), replicas[1].wait(30)
        finally:
            done.set()
        [each.result() for each in clients]
    replicas[2].terminate()
    assert ([each.wait(30) for each in replicas], {reply.status_code for reply in replies}) == ([0] * 3, {200})
    answers = {re.search(r"chatcmpl-\w+", reply.text)[0] for reply in replies}
    assert all(reply.text.endswith(("}", "[DONE]\n\n")) and '"error"' not in reply.text for reply in replies)
    assert {row["id"] for row in read_rows("log") if row["scores"]["faithfulness"] == 1} == answers
