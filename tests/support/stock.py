"""Pipelines of Haystack's own components, as users have them before they meet ours."""

import json

from haystack import Document, Pipeline
from haystack.components.agents import Agent
from haystack.components.builders import ChatPromptBuilder
from haystack.components.generators.chat import OpenAIChatGenerator
from haystack.components.retrievers.in_memory import InMemoryBM25Retriever
from haystack.dataclasses import ChatMessage
from haystack.document_stores.in_memory import InMemoryDocumentStore
from haystack.tools import ComponentTool
from haystack.utils import Secret

from haystack_integrations.components.craig import ScoreAggregator
from tests.support.model_server import Reply

IMAP, BACKUPS = "IMAP uses port 143.", "Backups run at night."
ROWS = [
    {"question": "At which port is IMAP?", "reference": IMAP},
    {"question": "When do backups run?", "reference": BACKUPS},
]
TEMPLATE = "{% for d in documents %}[{{ loop.index }}] {{ d.content }}\n{% endfor %}Question: {{ query }}"


def retriever(top_k=2):
    store = InMemoryDocumentStore()
    store.write_documents([Document(content=text, meta={"file_path": f"{text[:4]}.md"}) for text in (IMAP, BACKUPS)])
    return InMemoryBM25Retriever(store, top_k=top_k)


def generator(server):
    return OpenAIChatGenerator(Secret.from_token("sk-hidden"), "m", api_base_url=server.url, max_retries=0, timeout=5)


def rag(server):
    pipeline = Pipeline()
    pipeline.add_component("retriever", retriever())
    pipeline.add_component("prompt", ChatPromptBuilder([ChatMessage.from_user(TEMPLATE)], required_variables="*"))
    pipeline.add_component("llm", generator(server))
    return pipeline.connect("retriever.documents", "prompt.documents").connect("prompt.prompt", "llm.messages")


def with_scores(pipeline, evaluator, **senders):
    pipeline.add_component("evaluator", evaluator)
    pipeline.add_component("aggregator", ScoreAggregator())
    for socket, sender in senders.items():
        pipeline.connect(sender, f"evaluator.{socket}")
    return pipeline.connect("evaluator.result", "aggregator.result")


def searches_then_answers(call):
    """For an agent's model. It answers with the first fact that its tool returned."""
    last = call.body["messages"][-1]
    if last["role"] == "tool":
        return next(fact for fact in (IMAP, BACKUPS) if fact in last["content"])
    function = {"name": "search", "arguments": json.dumps({"query": last["content"]})}
    return Reply(finish="tool_calls", message={"tool_calls": [{"id": "1", "type": "function", "function": function}]})


def agent(server, tool=None, tool_options=None, **settings):
    server.script["answer"] = searches_then_answers
    tool = tool or ComponentTool(retriever(1), "search", "Searches the manuals.", **(tool_options or {}))
    return Agent(chat_generator=generator(server), tools=[tool], **settings)


def around(part):
    pipeline = Pipeline()
    pipeline.add_component("agent", part)
    return pipeline
