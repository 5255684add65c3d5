"""`craig ask`, `craig demo` and `craig search`."""

import asyncio
import contextlib
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from haystack_integrations.components.craig.checks import question as checked_question
from haystack_integrations.components.craig.records import Record, Turn, failures, sources_of
from haystack_integrations.components.craig.testsets import Row, read_rows

from .. import CraigError, InputError
from .._core.row_records import is_unanswerable
from .._load.loading import describe_indexer
from .._show.answer import after_the_answer, source_line
from .._show.blocks import printable
from .indexing import SAMPLE, index
from .options import described, groups, load, options, overrides
from .terminal import note, say, say_json, show
from .waiting import on_step, step

if TYPE_CHECKING:
    from .._ask.asker import Asker

_PREVIEW = 240


def _answer(asker: "Asker", row: Row, arguments: Namespace) -> Record:
    step("Answering")
    if arguments.json:
        say_json(record := asyncio.run(asker.ask(row)))
        for reason in dict.fromkeys(failure["reason"] or "" for failure in failures(record)):
            note(reason)
        return record
    streamed = mid_line = False

    async def print_piece(chunk: Any) -> None:
        nonlocal streamed, mid_line
        streamed = mid_line = True
        print(printable(chunk.content), end="", flush=True)

    def end_line(_next_step: str = "") -> None:
        nonlocal mid_line
        print(end="\n" * mid_line, flush=True)
        mid_line = False

    try:
        with on_step(end_line):
            record = asyncio.run(asker.ask(row, on_text=print_piece))
    finally:
        end_line()
    if not streamed:
        say(record["response"] or "")
    show(after_the_answer(record, with_evidence=arguments.explain))
    return record


def _prompts() -> bool:
    """Whether a question stands on the screen as it was typed."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def _typed_questions() -> Iterator[str]:
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 - importing it gives input() line editing
        note("Ask away. /new forgets the conversation; /quit or Ctrl-D ends.")
    with contextlib.suppress(EOFError):
        while True:
            step("")
            if (line := input("\n> " * _prompts()).strip()) in ("/quit", "/exit"):
                return
            if line:
                yield line


def _converse(asker: "Asker", arguments: Namespace) -> int:
    history: list[Turn] = []
    code, gap = 0, ""
    for question in _typed_questions():
        if question == "/new":
            history = []
            continue
        if not (_prompts() or arguments.json):
            say(f"{gap}> {question}\n", "bold")
            gap = "\n"
        try:
            record = _answer(asker, Row("", question, history=history, groups=groups(arguments)), arguments)
        except CraigError as error:
            note(f"Error: {error}")
            code = max(code, 2 if isinstance(error, InputError) else 3)
            continue
        code = 3 if failures(record) else code
        history = [
            *history,
            {"role": "user", "content": record["judged_question"] or question},  # a follow-up, with its topic
            {"role": "assistant", "content": record["response"] or ""},
        ]
    return code


def run_ask(arguments: Namespace, *, repeat_question: bool = False) -> int:
    if arguments.question is not None:
        checked_question(arguments.question)
    elif arguments.reference:
        raise InputError("--reference belongs to one question. Give the question too, or use --testset.")
    (graph := described(arguments, "rag")).begin_loading()
    from haystack_integrations.components.craig.graphs import Stages

    from .._ask.asker import Asker

    with contextlib.closing(graph.build()) as pipeline:
        asker = Asker(Stages(pipeline))
        asker.check_answers_questions(with_groups=bool(groups(arguments)))
        asker.warm_up()
        if arguments.question is None:
            return _converse(asker, arguments)
        if repeat_question and not arguments.json:
            say(f"> {arguments.question}\n", "bold")
        reference = (arguments.reference or "").strip() or None
        record = _answer(asker, Row("", arguments.question, reference, groups=groups(arguments)), arguments)
    if arguments.testset and record["reference"] is None and not is_unanswerable(record):
        note(f"{arguments.testset} has no reference for this question.")
    return 3 if failures(record) else 0


def run_demo(arguments: Namespace) -> int:
    """The sample gets a collection of its own, so that it never mixes with the user's documents."""
    arguments.set = [("retriever.collection", "demo"), *arguments.set]
    arguments.testset, arguments.reference = str(SAMPLE / "testset.csv"), None
    if arguments.question is None:
        arguments.question = read_rows(arguments.testset)[0].user_input
    about_index = {
        key: value
        for key, value in overrides(arguments).items()
        if key.startswith(("retriever.collection", "retriever.embedder"))
    }
    index(
        describe_indexer(arguments.pipeline or "rag", about_index, options(arguments)),
        paths=[SAMPLE / "manual"],
        prune=True,
    )
    return run_ask(arguments, repeat_question=True)


def run_search(arguments: Namespace) -> int:
    questions = [checked_question(question) for question in arguments.questions]
    with contextlib.closing(load(arguments, "rag", ("ContextRetriever",))) as pipeline:
        retriever: Any = next(pipeline.walk())[1]
        for question in questions:
            documents = retriever.run(question, groups=groups(arguments))["documents"]
            texts = [document.content or "" for document in documents]
            if arguments.json:
                say_json({"user_input": question, "sources": sources_of(documents), "retrieved_contexts": texts})
                continue
            say(f"> {question}", "bold")
            for source, text in zip(sources_of(documents), texts, strict=True):
                body = " ".join((text.partition("\n\n")[2] or text).split())
                say(f"{source_line(source)}  ({source['score']:.2f})")
                say(body[:_PREVIEW] + "..." * (len(body) > _PREVIEW), "dim", 4)
            say("" if documents else "Nothing found.\n")
    return 0
