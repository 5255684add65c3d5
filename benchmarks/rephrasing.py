"""The embedded rephraser on conversations about manuals, and on `cast_rewrites` against people's rewrites."""

import random
import statistics
from collections import Counter
from pathlib import Path

from benchmarks.common import arguments, own_set, rows, show
from haystack_integrations.components.craig import QueryRephraser
from haystack_integrations.components.craig._text.words import words

FOLLOW_UPS, CLEAR = 40, 20


def word_f1(text: str, reference: str) -> float:
    ours, theirs = Counter(words(text)), Counter(words(reference))
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total())


def conversations(rephraser: QueryRephraser, name: str) -> None:
    outcomes: dict[tuple[str, str], Counter[str]] = {}
    for row in own_set(name):
        history = [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(row["history"])]
        output = rephraser.run(row["last"], history)
        query = output["query"].lower()
        if output["query"] == row["last"]:
            outcome = "untouched"
        elif any(word in query for word in row.get("avoids", ())):
            outcome = "earlier_topic"
        else:
            outcome = "resolved" if any(word in query for word in row.get("needs", ())) else "changed_otherwise"
        kind = "follow-ups" if "needs" in row else "standalone"
        outcomes.setdefault((kind, row["lang"]), Counter())[outcome] += 1
        if outcome != ("resolved" if "needs" in row else "untouched"):
            show(outcome, last=row["last"], query=output["query"], reply=output["rephrasing"].get("raw_reply"))
    for (kind, language), counts in sorted(outcomes.items()):
        show(f"{kind}, {language}", **counts)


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


def main(data: Path, fit: bool) -> None:
    conversations(rephraser := QueryRephraser(), "conversations_fit" if fit else "conversations_unseen")
    if not fit:
        cast(rephraser, data)


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--fit", action="store_true", help="only the conversations that a change may be chosen on")
    main(**vars(parser.parse_args()))
