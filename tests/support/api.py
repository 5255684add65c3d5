"""The API on loopback: in a thread of the test, or as the real command."""

import contextlib
import threading

import openai
import uvicorn

from craig._ask.asker import Asker
from craig._serve.access import Access
from craig._serve.app import Limits, create_app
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
