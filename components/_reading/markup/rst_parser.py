"""docutils' parser, without the steps whose time grows with the square of a word, a paragraph or a file."""

import re
from typing import Any

from docutils import nodes
from docutils.parsers.rst import Parser, states
from docutils.readers import standalone
from docutils.transforms.misc import Transitions

from ..blocks import Growth

_PIECE = re.compile(r".{1,10000}(?:\s|\Z)|.{1,10000}", re.S)  # of a paragraph; markup across a cut stays as typed
_NODE = 20  # the characters that a copied node counts as


def _inliner() -> Any:
    """Changed in place, as the class takes its patterns from its own attributes and so allows no subclass."""
    inliner = states.Inliner()
    parse = inliner.parse

    def in_pieces(text: str, *where: Any) -> Any:
        parsed = [parse(piece, *where) for piece in _PIECE.findall(text)]
        if len(parsed) == 1:
            return parsed[0]
        return [nodes.inline("", "", *words) for words, _ in parsed], [note for _, notes in parsed for note in notes]

    inliner.parse = in_pieces
    inliner.simplename = r"[^\W_]++(?:[-._+:][^\W_]++){0,30}"
    inliner.implicit_inline = lambda text, _line: [nodes.Text(text)] if text else []  # an address reads as any text
    return inliner


def _count_substitutions(document: Any, growth: Growth) -> None:
    lengths: dict[str, int] = {}

    def length(reference: Any) -> int:
        name = reference["refname"]
        name = name if name in document.substitution_defs else document.substitution_names.get(name.lower())
        if name is not None and name not in lengths:
            lengths[name], definition = 0, document.substitution_defs[name]
            own = len(definition.astext()) + _NODE * len(definition)
            lengths[name] = own + sum(map(length, definition.findall(nodes.substitution_reference)))
        return lengths.get(name, 0)

    for reference in document.findall(nodes.substitution_reference):
        growth.add(length(reference), "substitutions")


class Reader(standalone.Reader):  # type: ignore[misc]
    def __init__(self, growth: Growth) -> None:
        super().__init__(Parser(inliner=_inliner()))
        self._growth = growth

    def get_transforms(self) -> list[Any]:
        return [transform for transform in super().get_transforms() if transform is not Transitions]

    def parse(self) -> None:
        super().parse()
        _count_substitutions(self.document, self._growth)
