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


def _check_substitutions(document: Any, growth: Growth) -> None:
    """Within a definition, one that is unknown or leads back to it stays as typed. docutils would fail on it."""
    lengths: dict[str, int | None] = {}  # None while a definition is being measured

    def length(reference: Any) -> int | None:
        name = reference["refname"]
        name = name if name in document.substitution_defs else document.substitution_names.get(name.lower())
        if name is not None and name not in lengths:
            lengths[name], definition = None, document.substitution_defs[name]
            total = len(definition.astext()) + _NODE * len(definition)
            for inner in list(definition.findall(nodes.substitution_reference)):
                if (more := length(inner)) is None:
                    inner.parent.replace(inner, nodes.Text(inner.rawsource))
                total += more or 0
            lengths[name] = total
        return lengths.get(name)

    for reference in list(document.findall(nodes.substitution_reference)):
        growth.add(length(reference) or 0, "substitutions")


class Reader(standalone.Reader):  # type: ignore[misc]
    def __init__(self, growth: Growth) -> None:
        super().__init__(Parser(inliner=_inliner()))
        self._growth = growth

    def get_transforms(self) -> list[Any]:
        return [transform for transform in super().get_transforms() if transform is not Transitions]

    def parse(self) -> None:
        super().parse()
        _check_substitutions(self.document, self._growth)
