"""The API on loopback: in a thread of the test, or as the real command."""

import asyncio
import contextlib
import threading

import httpx
import openai
import uvicorn
from prometheus_client.parser import text_string_to_metric_families

import craig
from craig._ask.asker import Asker
from craig._runs.runner import describe_run
from craig._serve.access import Access
from craig._serve.app import Limits, create_app
from craig._serve.log import Log
from craig._serve.service import Service
from haystack_integrations.components.craig.graphs import Stages
from tests.support.parts import CRAIG, free_port, listens, process, small_graph, wait_until

QUESTION = [{"role": "user", "content": "How long is a pickup code valid?"}]
ANSWER = "The recipient gets a pickup code with six digits. [1]"


def client_for(port, key="key", prefix="v1"):
    return openai.OpenAI(base_url=f"http://127.0.0.1:{port}/{prefix}", api_key=key, max_retries=0)


@contextlib.contextmanager
def in_thread(app):
    api = uvicorn.Server(uvicorn.Config(app, port=(port := free_port()), log_level="warning", ws="none"))
    thread = threading.Thread(target=api.run)
    thread.start()
    try:
        wait_until(lambda: api.started)
        with client_for(port) as client:
            yield client
    finally:
        api.should_exit = True
        thread.join()


@contextlib.contextmanager
def served(server, key="key", limits=None, overrides=None, **service):
    with small_graph(server, {"evaluator.judge.cache": False, **(overrides or {})}) as pipeline:
        graph = Asker(Stages(pipeline))
        graph.warm_up()
        with in_thread(create_app(Service(graph, **service), Access(key), Limits(**limits or {}))) as client:
            yield client


@contextlib.contextmanager
def serve_command(*flags, **options):
    with process([*CRAIG, "serve", "--port", port := free_port(), *flags], **options) as running:
        wait_until(lambda: listens(port) or running.poll() is not None)
        with client_for(port) as client:
            yield running, client


class Api:
    """A server's routes, with its key."""

    def __init__(self, port, key="key"):
        self.port = port
        self.http = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", headers={"Authorization": f"Bearer {key}"}, timeout=30, trust_env=False
        )

    def ask(self, question=QUESTION[0]["content"], **more):
        body = {"model": "craig", "messages": [{"role": "user", "content": question}], **more}
        return self.http.post("/v1/chat/completions", json=body)

    def rate(self, answer, rating="down", **more):
        return self.http.post("/v1/feedback", json={"id": answer, "rating": rating, **more})

    def ready(self):
        return self.http.get("/health/ready").status_code

    def metric(self, name, **labels):
        """The sum of the samples that have these labels."""
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = [sample for family in families for sample in family.samples if sample.name == f"craig_{name}"]
        found = [sample.value for sample in samples if labels.items() <= sample.labels.items()]
        assert found, f"there is no {name} with {labels}"
        return sum(found)


@contextlib.contextmanager
def replica(overrides=None, log=None, days=None, access=None, limits=None, **how):
    """The graph of the fixture `manual`, served in a thread. It loads no model."""
    with contextlib.ExitStack() as stack:
        stages = Stages(stack.enter_context(contextlib.closing(craig.load_pipeline("scripted.yaml", overrides))))
        log = log and Log(log, describe_run(stages, "serve"), days)
        service, loops = Service(Asker(stages), log=log, **how), []
        service.asker.warm_up()
        app = create_app(service, access or Access("key"), Limits(**limits or {}))

        async def noting_the_loop(scope, receive, send):
            loops.append(asyncio.get_running_loop())
            await app(scope, receive, send)

        stack.enter_context(log or contextlib.nullcontext())
        api = Api(stack.enter_context(in_thread(noting_the_loop)).base_url.port)
        api.hurry = lambda: loops[0].call_soon_threadsafe(service.hurry)
        with api.http:
            yield api
