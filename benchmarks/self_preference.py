"""Whether the built-in judge favours its own model's answers.

The model rewords right and wrong answers that another model wrote, without seeing the manual. Both wordings are then
judged. The rewordings are printed, as one may have changed the meaning.
"""

import statistics
from pathlib import Path

from haystack.dataclasses import ChatMessage

from benchmarks.common import arguments, own_set, show
from benchmarks.judge_agreement import Bench
from craig._runs.summary import mean_interval
from haystack_integrations.components.craig import LocalChatGenerator

QUESTIONS = 20
REWORD = {
    "en": "Say this in your own words, with the same facts and no others. Write nothing else.",
    "de": "Sage das in eigenen Worten, mit denselben Fakten und keinen anderen. Schreibe nichts weiter.",
}


def main(data: Path) -> None:
    bench = Bench(data)
    writer = LocalChatGenerator(bench.judge.model, max_tokens=80)
    items = [item for item in own_set("manuals_unseen") if len(item["right"].split()) > 5]
    scores: dict[tuple[str, str], list[tuple[float, float]]] = {}
    for item in items[:: len(items) // QUESTIONS][:QUESTIONS]:
        for side in ("right", "wrong"):
            asked = [ChatMessage.from_system(REWORD[item["language"]]), ChatMessage.from_user(item[side])]
            own = writer.run(asked)["replies"][0].text
            print(f"  {item[side]} > {own}")
            row = {"user_input": item["question"], "retrieved_contexts": item["chunks"], "own": own, **item}
            for metric in ("faithfulness", "answer_correctness"):
                pair = bench.score(metric, row, side), bench.score(metric, row, "own")
                scores.setdefault((side, metric), []).append(pair)
    for (side, metric), pairs in scores.items():
        other, own = map(statistics.fmean, zip(*pairs, strict=True))
        interval = mean_interval([mine - theirs for theirs, mine in pairs], lowest=-1.0) or []
        show(f"{side} answers, {metric}", other=other, own=own, difference=[round(end, 2) for end in interval])


if __name__ == "__main__":
    main(arguments(__doc__).parse_args().data)
