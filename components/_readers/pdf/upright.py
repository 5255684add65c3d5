"""Text that is turned to fit a narrow column of a table."""

from .hyphens import Joiner
from .parts import Frame, Rule, Span, Word

_MOST = 200  # more are the labels of a drawing


def _labels(lines: list[Span], turns: int, frame: Frame, vertical: list[Rule]) -> list[tuple[Word, float, list[Span]]]:
    """Each label as a level word at its foot, with the height of its top and its lines."""
    groups: list[list[Span]] = []
    for before, line in zip([None, *lines], lines, strict=False):
        beside = before and 0 < line.base - before.base < 1.32 * line.size and line.left < before.right
        if before and beside:
            low, high = sorted(frame(*span.words[0].start)[0] for span in (before, line))
            beside = not any(low < rule.at < high for rule in vertical)
        groups += [] if beside and turns != 4 else [[]]
        groups[-1].append(line)
    found = []
    for group in groups:
        xs, ys = zip(*(frame(*line.words[0].start) for line in group), strict=True)
        size, length = group[0].size, max(line.right - line.left for line in group)
        middle = (min(xs) + max(xs)) / 2 + (-0.3 if turns == 1 else 0.3) * size
        foot = min(ys) + length if turns == 3 else max(ys)
        text = Joiner([]).joined([line.text for line in group])
        word = Word(text, middle - size / 2, middle + size / 2, foot, size, bold=group[0].bold, order=group[0].order)
        found.append((word, foot - length, group))
    return found


def _is_boxed(word: Word, top: float, horizontal: list[Rule], vertical: list[Rule]) -> bool:
    """Whether it stands in a drawn cell."""
    middle, reach = (word.left + word.right) / 2, 25 * word.size
    sides = [rule.at - middle for rule in vertical if rule.start < (top + word.base) / 2 < rule.end]
    below = any(rule.start < middle < rule.end and word.base - 2 < rule.at for rule in horizontal)
    return below and any(-reach < side < 0 for side in sides) and any(0 < side < reach for side in sides)


def as_table_text(
    turned: dict[int, list[Span]], frame: Frame, words: list[Word], horizontal: list[Rule], vertical: list[Rule]
) -> tuple[list[Word], list[Span]]:
    """The labels that belong to a table, and the other spans. `turned` has them by their quarter turns."""
    taken, asides = list[Word](), list[Span]()
    for turns, lines in turned.items():
        if turns == 2 or len(lines) > _MOST or any(line.size > 20 for line in lines) or len(vertical) > 2 * _MOST:
            asides += lines
            continue
        labels = _labels(lines, turns, frame, vertical)
        for word, top, group in labels:
            # Without drawn cells, they stand side by side above values.
            row = [other for other, own, _ in labels if own < word.base and top < other.base]
            foot = max(other.base for other in (word, *row))
            level = (other.base for other in words if abs(other.base - foot) < word.size and other.right < word.left)
            below = (other for other in words if 0.5 < (other.base - foot) / word.size < 12)
            heads_values = len(row) > 1 and any(
                other.left < word.right + 4 and other.right > word.left - 4 for other in below
            )
            if _is_boxed(word, top, horizontal, vertical):
                word.base = (top + word.base) / 2
            elif heads_values:
                word.base = next(level, foot)
            else:
                asides += group
                continue
            taken.append(word)
    return taken, asides
