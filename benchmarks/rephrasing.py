"""The embedded rephraser on long chats about manuals, and on `cast_rewrites` against people's rewrites."""

import random
import statistics
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from benchmarks.common import arguments, own_set, rows, show
from haystack_integrations.components.craig import QueryRephraser
from haystack_integrations.components.craig._text.words import words

FOLLOW_UPS, CLEAR = 40, 20
FIRST_TURN = 12
ROLES = {"user": "say", "assistant": "reply"}


def word_f1(text: str, reference: str) -> float:
    ours, theirs = Counter(words(text)), Counter(words(reference))
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total())


def outcome(turn: dict[str, Any], query: str) -> str:
    if query == turn["say"]:
        return "as_typed"
    if any(word in query.lower() for word in turn.get("avoids", ())):
        return "earlier_topic"
    return "resolved" if any(word in query.lower() for word in turn.get("needs", ())) else "changed_otherwise"


def long_chats(rephraser: QueryRephraser) -> None:
    """The baseline puts the question before each one in front of it."""
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    seconds: dict[str, list[float]] = defaultdict(list)
    for chat in own_set("chats_unseen"):
        history = [{"role": role, "content": turn[key]} for turn in chat for role, key in ROLES.items()]
        for place, turn in list(enumerate(chat))[FIRST_TURN - 1 :]:
            output = rephraser.run(turn["say"], history[: 2 * place])
            kind = "follow-ups" if "needs" in turn else "standing alone"
            outcomes[kind][found := outcome(turn, output["query"])] += 1
            outcomes[f"{kind}, status"][output["rephrasing"]["status"]] += 1
            outcomes[f"{kind}, baseline"][outcome(turn, f"{chat[place - 1]['say']} {turn['say']}")] += 1
            seconds[kind].append(output["rephrasing"]["usage"]["seconds"])
            if found != ("resolved" if "needs" in turn else "as_typed"):
                show(found, said=turn["say"], query=output["query"])
    for kind, counts in sorted(outcomes.items()):
        show(kind, **counts)
    show("median seconds", **{kind: statistics.median(each) for kind, each in seconds.items()})


def cast(rephraser: QueryRephraser, data: Path) -> None:
    found, draw = [row for row in rows(data, "cast_rewrites") if row["history"]], random.Random(0)
    for needs_rewrite, size in ((True, FOLLOW_UPS), (False, CLEAR)):
        sample = draw.sample([row for row in found if row["needs_rewrite"] == needs_rewrite], size)
        done = [(row, rephraser.run(row["user_input"], row["history"])) for row in sample]
        show(
            f"{size} questions that need {'a' if needs_rewrite else 'no'} rewrite",
            word_f1=statistics.fmean(word_f1(output["query"], row["reference"]) for row, output in done),
            left_alone=statistics.fmean(word_f1(row["user_input"], row["reference"]) for row, _ in done),
            median_seconds=statistics.median(output["rephrasing"]["usage"]["seconds"] for _, output in done),
            **Counter(output["rephrasing"]["status"] for _, output in done),
        )


def main(data: Path) -> None:
    long_chats(rephraser := QueryRephraser())
    cast(rephraser, data)


if __name__ == "__main__":
    main(**vars(arguments(__doc__).parse_args()))
