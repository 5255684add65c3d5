"""Separating a model's reply from the reasoning that it prints first."""

import re
from collections.abc import Sequence

_HARMONY = "<|channel|>analysis"
_FINAL = r"<\|channel\|>final[^{\n]{0,40}?<\|message\|>"
_CLOSINGS = {f"<{name}>": f"</{name}>" for name in ("think", "thinking", "reasoning")}
_CLOSINGS |= {"[think]": r"\[/THINK\]", _HARMONY: _FINAL}
_OPENING = re.compile(rf"\s*({'|'.join(map(re.escape, _CLOSINGS))})", re.I | re.A)  # or "İ" would be an "i"
_ANY_CLOSING = re.compile("|".join(_CLOSINGS.values()), re.I)
# Chat templates open these themselves. A tag that stands among the words of a sentence, or in quotes, is a mention.
_UNOPENED = re.compile(
    rf"(?:\A|(?<=[^\s\"'„“‚‘«»(`*])|(?<=[.!?] )|(?<=\n))(?i:</think>|\[/THINK\]|{_FINAL})"
    r"(?=[ \t]*\n\s*\S|[ \t]*[A-ZÄÖÜ\d{\[]|[^\s.,;:!?)\"'“”‘’«»`*])"
)
_LONGEST_TAG, _MOST_BLOCKS = 70, 20


def is_opened(reply: str) -> bool:
    """Whether it begins with the tag that opens reasoning."""
    return bool(_OPENING.match(reply))


def leaves_open(prompt: str) -> bool:
    """Whether a chat template has opened the reasoning for the model."""
    return prompt.rstrip().lower().endswith(tuple(_CLOSINGS))


def _unopened_end(reply: str, quoted: Sequence[str]) -> int:
    """Where reasoning ends whose opening tag the chat template has hidden, or 0."""
    if not (found := _UNOPENED.search(reply)):
        return 0
    before, tag = reply[: found.start()], found[0].lower()
    is_text = before.count("```") % 2 or before.rpartition("\n")[2].count("`") % 2 or before.rstrip().endswith(":")
    is_text = is_text or tag.replace("/", "") in before.lower() or any(tag in text.lower() for text in quoted)
    return 0 if is_text else found.end()


class Reasoning:
    """Takes a reply in pieces, and passes on what follows its reasoning. `mode` is the generator's `reasoning`."""

    def __init__(self, mode: str = "auto") -> None:
        self._mode = mode
        self._held: list[str] = []
        self._recent = ""  # enough of the held text to find a tag that came in pieces
        self._closing: re.Pattern[str] | None = None
        self.opened = False
        self.over = mode == "never"
        self.text = ""

    def add(self, piece: str) -> str:
        if self.over:
            return piece
        self._held.append(piece)
        self._recent += piece
        if self._closing is None:
            self._recent = self._recent.lstrip()
            if opening := _OPENING.match(self._recent):
                self.opened, self._closing = True, re.compile(_CLOSINGS[opening[1].lower()], re.I)
            elif any(tag.startswith(self._recent.lower()) for tag in _CLOSINGS):
                return ""
            elif self._mode == "always":
                self._closing = _ANY_CLOSING
            else:
                return self.release()
        if closing := self._closing.search(self._recent):
            rest, whole = self._recent[closing.end() :], self.release()
            self.text = whole[: len(whole) - len(rest)]
            return rest
        self._recent = self._recent[-_LONGEST_TAG:]
        return ""

    def release(self) -> str:
        """All that was held back, which turns out to be no reasoning."""
        self.over = True
        return "".join(self._held)


def split_reasoning(
    reply: str, mode: str = "auto", quoted: Sequence[str] = (), cut_off: bool = False
) -> tuple[str, str]:
    """The reasoning and what follows it. A tag that stands in one of the `quoted` texts may be a part of the answer."""
    reader = Reasoning(mode)
    rest = reader.add(reply)
    if not reader.over:
        return (reply, "") if reader.opened or (cut_off and mode == "always") else ("", reply)
    if mode == "auto" and not reader.opened:
        end = _unopened_end(reply, quoted)
        return reply[:end], reply[end:]
    return reader.text, rest


def all_reasoning(answer: str, quoted: Sequence[str]) -> tuple[str, str]:
    """`split_reasoning` for a finished answer. An agent's may begin with one block for each of its steps."""
    reasoning, rest = split_reasoning(answer, quoted=quoted)
    for _ in range(_MOST_BLOCKS):
        if is_opened(rest):
            more, rest = split_reasoning(rest)
            reasoning += more
    return reasoning, rest.strip() if reasoning else answer


def without_reasoning(reply: str) -> str:
    """What follows the reasoning; nothing if it never ends."""
    return split_reasoning(reply)[1].strip()
