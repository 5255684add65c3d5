"""Labelled statements from every source, in the form in which the judge shows them to its model."""

import functools
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import yaml

from benchmarks.common import drawn, own_set, rows
from haystack_integrations.components.craig._text.claims import claims
from haystack_integrations.components.craig._text.outline import plain
from haystack_integrations.components.craig._text.refusals import declines, is_pleasantry
from haystack_integrations.components.craig._text.sentences import sentences
from haystack_integrations.components.craig._text.words import question_key
from haystack_integrations.components.craig.judges.builtin import _asking as asking
from haystack_integrations.components.craig.judges.builtin._passages import Embed, Passages
from haystack_integrations.components.craig.judges.builtin._prompts import Asked

OWN = Path(__file__).with_name("data")
WICE_ROWS = 160  # each has a long text of its own, so they are the dearest to read
_WORD = re.compile(r"\w+|[^\w\s]")
Span = tuple[int, int]


@dataclass(frozen=True)
class Example:
    document: str  # examples of one document are left out together
    answer: str  # which answer it is a statement of
    asked: Asked
    holds: bool
    contradicted: bool | None = None
    wrong_parts: tuple[Span, ...] = ()  # of the statement as it is shown, where the labels tell


def _carried_over(text: str, spans: list[Span], shown: str) -> tuple[Span, ...]:
    """The words of `shown` that come from these spans of `text`."""
    old, new = list(_WORD.finditer(text)), list(_WORD.finditer(shown))
    marked = [any(start < word.end() and word.start() < end for start, end in spans) for word in old]
    matcher = SequenceMatcher(None, [word[0] for word in old], [word[0] for word in new], autojunk=False)
    found = []
    for kind, a, a_end, b, b_end in matcher.get_opcodes():
        if kind == "equal":
            found += [new[b + step].span() for step in range(b_end - b) if marked[a + step]]
        elif kind == "replace" and a_end - a < 5 and all(marked[a:a_end]):  # a value that was spelt anew
            found += [word.span() for word in new[b:b_end]]
    return tuple(found)


def wrong_parts(row: dict[str, Any], statement: str) -> tuple[Span, ...]:
    """Of a statement in an answer of RAGTruth."""
    spans = [(span["start"], span["end"]) for span in row["hallucinated_spans"]]
    return _carried_over(row["response"], spans, statement)


def _unmarked(statement: str) -> tuple[str, list[Span]]:
    parts = re.split("[⟦⟧]", statement)
    ends = list(itertools.accumulate(map(len, parts)))
    return "".join(parts), list(zip(ends[::2], ends[1::2], strict=False))


@dataclass(frozen=True)
class Sources:
    data: Path
    embed: Embed

    def _support(self, statements: list[str], chunks: list[str], question: str) -> list[Asked]:
        return asking.about_support(statements, Passages(chunks, question, self.embed), question)

    def _facts(self, facts: list[str], response: str, question: str) -> list[Asked]:
        text = asking.as_text(claims(question, response) or [response])
        return asking.about_facts(facts, Passages([text], question, self.embed), question)

    def _chunk(self, chunk: Any) -> str:
        if isinstance(chunk, str):
            return chunk
        first, last = chunk["lines"]
        lines = (self.data / chunk["file"]).read_text(encoding="utf-8").split("\n")
        return "\n".join(map(plain, lines[first - 1 : last]))

    def statements(self, name: str) -> Iterator[Example]:
        for number, item in enumerate(_own(name)):
            chunks, first = list(map(self._chunk, item["chunks"])), item["chunks"][0]
            document = f"{name} {number}" if isinstance(first, str) else first["file"]
            for entry in item["questions"]:
                found = list(map(_unmarked, [*(entry.get("supported") or []), *(entry.get("unsupported") or [])]))
                shown = self._support([plain(text) for text, _ in found], chunks, entry["question"])
                for (text, spans), asked in zip(found, shown, strict=True):
                    wrong = _carried_over(text, spans, asked.branch.statement)
                    yield Example(document, f"{document} {text}", asked, not spans, wrong_parts=wrong)

    def short_answers(self) -> Iterator[Example]:
        for item in own_set("manuals_fit"):
            for side in ("reference", "right", "wrong"):
                said = _claims(item["question"], item[side])
                if side != "wrong" or len(said) == 1:  # of several, the label does not tell which is false
                    for asked in self._support(said, item["chunks"], item["question"]):
                        yield Example(item["question"], item["question"] + side, asked, side != "wrong")

    def ragtruth_qa(self) -> Iterator[Example]:
        for row in drawn(self.data, "ragtruth_qa", held_out=False):
            said = _claims(row["user_input"], row["response"])
            for asked in self._support(said, row["retrieved_contexts"], row["user_input"]):
                wrong = wrong_parts(row, asked.branch.statement)
                yield Example(row["group"], row["id"], asked, not wrong, wrong_parts=wrong)

    def wice(self) -> Iterator[Example]:
        found = sorted(rows(self.data, "wice"), key=lambda row: len("".join(row["retrieved_contexts"])))
        for holds in (True, False):
            for row in [row for row in found if (row["support"] == "supported") == holds][: WICE_ROWS // 2]:
                (asked,) = self._support([row["response"]], row["retrieved_contexts"], "What does the source say?")
                yield Example(f"wice {row['id']}", f"wice {row['id']}", asked, holds)

    def whole_answers(self, name: str) -> Iterator[Example]:
        for number, item in enumerate(_own(name)):
            for entry in item["questions"]:
                question, reference = entry["question"], entry["reference"].replace(" ¦ ", " ")
                for text, spans in map(_unmarked, [reference, *(answer for _, answer in entry["answers"])]):
                    for asked in self._support(_claims(question, text), item["chunks"], question):
                        wrong = _carried_over(text, spans, asked.branch.statement)
                        yield Example(f"{name} {number}", question + text, asked, not wrong, wrong_parts=wrong)

    def references(self, name: str) -> Iterator[Example]:
        for document, entry in _with_references(name):
            question, facts = entry["question"], [plain(fact).rstrip(",;") for fact in entry["reference"].split(" ¦ ")]
            for labels, answer in entry["answers"]:
                text = _unmarked(answer)[0]
                for label, asked in zip(labels, self._facts(facts, text, question), strict=True):
                    yield Example(document, question + text, asked, label == "g", label == "c")

    def nq301(self) -> Iterator[Example]:
        """Without the questions that `evouna` has too, on which the gate is measured."""
        measured = {question_key(row["user_input"]) for row in rows(self.data, "evouna")}
        for row in drawn(self.data, "nq301", held_out=False):
            if question_key(row["user_input"]) not in measured:
                (asked,) = self._facts([row["reference"]], row["response"], row["user_input"])
                yield Example(row["group"], row["id"], asked, row["correct"])

    def joints(self, name: str) -> Iterator[Example]:
        for marked in _own(name) if name == "joints" else (entry["reference"] for _, entry in _with_references(name)):
            facts = list(map(plain, marked.split(" ¦ ")))
            for sentence in sentences(" ".join(facts)):
                for asked in asking.about_joints(asking.clauses(sentence)):
                    before, part = asked.branch.lead[1:], asked.branch.statement[1:]
                    pairs = ((" ".join(facts[:place]), fact) for place, fact in enumerate(facts) if place)
                    is_new = any(done.endswith(before) and fact.startswith(part) for done, fact in pairs)
                    yield Example(marked, sentence, asked, is_new)

    def by_head(self) -> dict[str, dict[str, Callable[[], Iterator[Example]]]]:
        def each(read: Callable[[str], Iterator[Example]], *names: str) -> dict[str, Callable[[], Iterator[Example]]]:
            return {name: functools.partial(read, name) for name in names}

        single = (
            "steps_en",
            "steps_de",
            "tables_en",
            "tables_de",
            "pages_en",
            "articles_de",
            "articles_close_de",
            "generated",
            "basics",
        )
        answers, references = ("answers_en", "answers_de"), ("references_en", "references_de")
        others = {"manuals_fit": self.short_answers, "ragtruth_qa": self.ragtruth_qa, "wice": self.wice}
        return {
            "support": each(self.statements, *single) | each(self.whole_answers, *answers) | others,
            "reference": each(self.references, *references, "references_basics", *answers) | {"nq301": self.nq301},
            "facts": each(self.joints, *references, *answers, "joints"),
        }


def _own(name: str) -> list[Any]:
    return yaml.safe_load((OWN / f"{name}.yaml").read_text(encoding="utf-8"))


def _with_references(name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each question of the file, after the name of its document."""
    for number, item in enumerate(_own(name)):
        yield from ((f"{name} {number}", entry) for entry in item.get("questions", [item]))


def _claims(question: str, answer: str) -> list[str]:
    """The judge sets refusals and pleasantries aside before it reads."""
    return [text for text in claims(question, answer) if not declines(text) and not is_pleasantry(text)]
