"""Texts of any length in awkward shapes, and our parsers as functions of one text."""

import contextlib
import itertools
import json
import string
import sys

from craig._runs.quotes import quotes
from craig._search.passages import stands_for
from craig._search.sources import Files
from haystack_integrations.components.craig._index.bm25 import query_vector
from haystack_integrations.components.craig._text.citations import without_citations
from haystack_integrations.components.craig._text.cited_sentences import cited_sentences
from haystack_integrations.components.craig._text.claims import claims
from haystack_integrations.components.craig._text.outline import outline
from haystack_integrations.components.craig._text.refusals import is_refusal
from haystack_integrations.components.craig._text.respelling import aligned
from haystack_integrations.components.craig._text.sentences import sentences
from haystack_integrations.components.craig._text.values import values_in
from haystack_integrations.components.craig.chatbot._stream import events_in, joined
from haystack_integrations.components.craig.drafter._replies import gives_away, labelled
from haystack_integrations.components.craig.generator._answer_text import AnswerText
from haystack_integrations.components.craig.judges.llm._json import BadReplyError, json_values
from haystack_integrations.components.craig.judges.llm._replies import read_classes, read_statements, read_verdicts
from haystack_integrations.components.craig.rephraser._rewrites import draws_on, extract_query, objection
from haystack_integrations.components.craig.testsets import _cells

# A beginning and a motif. In the motif, `{n}` counts up and `{w}` is a new word each time.
SHAPES = {
    "dots": ("", "."),
    "dot leaders": ("Index ", ". "),
    "blanks": ("Sources: ", " "),
    "tabs": ("- ", "\t"),
    "line breaks": ("a", "\n"),
    "digits": ("The ", "1"),
    "section numbers": ("", "1."),
    "commas": ("", "1,"),
    "hyphens": ("", "-"),
    "open brackets": ("The keys are ", "(["),
    "escaped quotes": ('["', '\\"'),
    "backticks": ("", "` "),
    "pipes": ("", "|a"),
    "stars": ("", "*a _"),
    "one word": ("", "y"),
    "one German word": ("der die und ", "äß"),
    "accents": ("a", "\u0301\u0316"),
    "words": ("", "{w} "),
    "names": ("", "item{n} "),
    "folders": ("", "a/"),
    "tiny sentences": ("", "A{w} is. "),
    "abbreviations": ("", "Dr. "),
    "enumeration": ("The keys", " are a and b,"),
    "wrapped lines": ("x" * 60, "\nab"),
    "list items": ("The list " * 30 + ":", "\n- {n}"),
    "list in a line": ("", ": 1. A. 2. B"),
    "table rows": ("|" + "name " * 400 + "|b|c|\n|-|-|-|", "\n|{n}|"),
    "numbers": ("", "{n} "),
    "ones": ("", "1 "),
    "ranges": ("", "1-"),
    "units": ("", "{n} kg, "),
    "bare units": ("At 9:15 or 10:30. ", "day hour "),
    "dates": ("", "1.2.{n} 3 May "),
    "citations": ("", "[1]"),
    "cited sentences": ("", "It is so. [1] It is. "),
    "refusals": ("", "Ich kann das nicht {w}. "),
    "labels": ("Yes.", " Answer"),
    "tags": ("<think>", "</thin"),
}


def awkward(shape, size):
    head, motif = SHAPES[shape]
    words = map("".join, itertools.product(string.ascii_lowercase, repeat=4))
    parts = (motif.format(n=n, w=word) for n, word in enumerate(words)) if "{" in motif else itertools.repeat(motif)
    return (head + "".join(itertools.islice(parts, size // len(motif.format(n=0, w="word")) + 1)))[: size - 2] + " x"


def forget():
    """Empty the caches that hold whole texts, so that a second call costs as much as the first."""
    for name in [name for name in sys.modules if "craig" in name]:
        for value in vars(sys.modules[name]).values():
            if hasattr(type(value), "cache_clear") and value.cache_info().maxsize:
                value.cache_clear()


def _exact_checks(text):
    statement = "It takes 7.3 hours and 5 g on 4 May 2020 at 8:05, see max_size."
    return aligned(statement, text), aligned(text, statement)


def _streamed(text):
    reader = AnswerText("Why?", ["Because."])
    for start in range(0, len(text), 4):
        reader.add(text[start : start + 4])
    return reader.finish(text)


def _judges_replies(text):
    asked = [part for line in text.splitlines() for part in sentences(line)]
    verdicts = [{"statement": statement, "verdict": 1} for statement in asked]
    for read in (
        lambda: read_statements(asked, "Why?", text),
        lambda: read_verdicts(verdicts[::-1], asked),
        lambda: read_verdicts([{"statement": f"{statement} Also", "verdict": 1} for statement in asked], asked),
        lambda: read_classes({"TP": [*asked, "x"], "FP": [], "FN": []}, text, [*asked, "x"], [*asked, "Quite new."]),
    ):
        with contextlib.suppress(BadReplyError):
            read()


def _json(text):
    for reply in (text, '{"a": ' + text, f"Here: {json.dumps({'a': text})}"):
        with contextlib.suppress(BadReplyError):
            json_values(reply)


def _read_cells(text):
    for read in (_cells.as_chunks, _cells.as_paths, _cells.as_value, _cells.as_flag, _cells.guarded):
        for cell in (text, f"['{text}"):
            with contextlib.suppress(ValueError):
                read(cell)


PARSERS = {
    "sentences": sentences,
    "outline": outline,
    "claims": lambda text: claims(text, text),
    "values": values_in,
    "exact checks": _exact_checks,
    "refusals": is_refusal,
    "BM25": query_vector,
    "citations": lambda text: without_citations(f"It is so [1]. {text}", [text], text),
    "cited sentences": lambda text: cited_sentences(f"It is so [1]. {text}", ["A chunk."], "Why?"),
    "chatbot's stream": lambda text: (events_in(text), events_in(f"data: {text}"), joined(text.split())),
    "streamed answer": _streamed,
    "rewrite": lambda text: (extract_query(text, text), objection(text, text, "")),
    "follow-up": lambda text: draws_on(text, "Why?", text[::-1]),
    "draft": lambda text: (labelled(text), gives_away(text, text)),
    "judge's JSON": _json,
    "judge's replies": _judges_replies,
    "cells": _read_cells,
    "sources": lambda text: (stands_for(text, text, text, titled=True), Files(["a.md"]).find(text)),
    "quotes": lambda text: quotes({"passage": text, "chunk": 1}, [text[::-1]]),
}
