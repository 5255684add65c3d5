"""Reading an answer while it streams, so that what was shown is what is returned."""

from typing import Any

from .._text.citations import cited_in
from .._text.reasoning import Reasoning, split_reasoning
from .._text.refusals import is_refusal
from ._ending import Ending, is_repeat

_SHORTER_THAN_REASONING = 600  # characters
_LONGER_THAN_REASONING = 4000


class AnswerText:
    """Takes a model's reply in pieces. The answer is one unchanged stretch of it, between reasoning and run-on."""

    def __init__(self, question: str, chunks: list[str], reasoning: str = "auto") -> None:
        self._question, self._chunks, self._mode = question, chunks, reasoning
        self._reasoning, self._ending = Reasoning(reasoning), Ending(question, chunks)
        self._pieces: list[str] = []
        self._size = 0

    @property
    def reply(self) -> str:
        return "".join(self._pieces)

    @property
    def has_ended(self) -> bool:
        """Whether all that may follow is run-on. A long text may yet turn out to be reasoning, so it is read on."""
        is_answer = self._mode != "auto" or self._reasoning.opened or self._ending.size < _SHORTER_THAN_REASONING
        return self._ending.reached and is_answer

    @property
    def has_run_on(self) -> bool:
        """Whether a server's stream can be closed. Its template is not known, so a closing tag gets time to come."""
        is_settled = self._mode != "auto" or self._reasoning.opened
        return self.has_ended and (is_settled or (self._size > _LONGER_THAN_REASONING and not self._has_reasoned()))

    def _has_reasoned(self) -> bool:
        self._size = 0  # so that a long reply is not read again for every piece
        return bool(split_reasoning(self.reply, quoted=[self._question, *self._chunks])[0])

    def add(self, piece: str) -> str:
        """Take the next piece, and return the text that can now be shown."""
        self._pieces.append(piece)
        self._size += len(piece)
        return self._ending.add(self._reasoning.add(piece))

    def ends_with(self, piece: str) -> bool:
        self.add(piece)
        return self.has_ended

    def finish(self, reply: str, cut_off: bool = False, *, is_open: bool = False) -> tuple[str, str, dict[str, Any]]:
        """The whole answer, the part of it not yet shown, and what the answer's `meta` tells of this.

        `is_open` says that the chat template has opened the reasoning.
        """
        mode = "always" if is_open else self._mode
        reasoning, rest = split_reasoning(reply, mode, [self._question, *self._chunks], cut_off)
        whole, shown = Ending(self._question, self._chunks), self._ending.text
        text = whole.add(rest, last=True)
        told = {"reasoning": reasoning.strip(), "run_on": whole.run_on}
        meta = {"citations": cited_in(text, self._chunks, self._question), "refusal": is_refusal(text)}
        meta |= {name: value for name, value in told.items() if value}
        # A model that has never reasoned without an opening tag may yet do so. The answer then follows what was shown.
        return text, text[len(shown) :] if text.startswith(shown) else f"\n\n{text}", meta

    def cited_in_repeat(self, run_on: str) -> list[int]:
        """A model may put its mark only after a line that repeats its answer."""
        line = run_on.partition("\n")[0]
        return cited_in(line, self._chunks, self._question) if is_repeat(line) else []
