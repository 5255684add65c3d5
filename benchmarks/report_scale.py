"""How long a report on two runs of 500 and of 5,000 rows takes to write, to open and to use, in headless Chromium."""

import contextlib
import random
import tempfile
import time
from pathlib import Path
from typing import Any

import craig
from benchmarks.common import show
from haystack_integrations.components.craig.records import WEIGHTS, new_evidence
from tests.support.browser import open_page, resize, start_chromium
from tests.support.runs import make_run

_STEPS = {
    "search": "search.value = 'word7 word9'; search.dispatchEvent(new Event('input'))",
    "clear": "search.value = ''; search.dispatchEvent(new Event('input'))",
    "sort": "document.querySelectorAll('#rows th')[1].click()",
    "open_row": "document.querySelector('.row').click()",
    "flip": "document.querySelector('.flip').click()",
}


def _sentence(draws: random.Random) -> str:
    return " ".join(f"word{draws.randrange(2000)}" for _ in range(12)) + "."


def _record(number: int, side: int, chunks: list[list[str]]) -> dict[str, Any]:
    """With five chunks of 800 characters, and nine verdicts that each quote two of their sentences."""
    draws = random.Random(2 * number + side)
    found = draws.sample(chunks, 5)
    evidence, scores = {name: new_evidence("scored") for name in WEIGHTS}, {"answer_relevancy": draws.random()}
    for name in ("answer_correctness", "context_recall", "faithfulness"):
        holds = [int(draws.random() < 0.8) for _ in range(3)]
        scores[name] = sum(holds) / 3
        evidence[name]["verdicts"] = [
            {
                "statement": _sentence(draws),
                "verdict": value,
                "reason": "Follows from the passage (+3.1 from the threshold).",
                "unsure": draws.random() < 0.1,
                "passage": "\n".join(draws.choice(chunk) for chunk in found[:2]),
                "chunk": 1,
            }
            for value in holds
        ]
    return {
        "id": str(number),
        "user_input": _sentence(random.Random(-number)),
        "reference": "The reference.",
        "response": " ".join(_sentence(draws) for _ in range(3)),
        "retrieved_contexts": list(map(" ".join, found)),
        "scores": scores,
        "overall": sum(WEIGHTS[name] * value for name, value in scores.items()),
        "evidence": evidence,
        "diagnosis": [],
    }


def main() -> None:
    draws = random.Random(0)
    chunks = [[_sentence(draws) for _ in range(8)] for _ in range(3000)]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), start_chromium() as browser:
        resize(browser, 1400)
        for count in (500, 5000):
            runs = [
                make_run(f"{count}-{side}", [_record(n, side, chunks) for n in range(count)], side) for side in (0, 1)
            ]
            start = time.perf_counter()
            craig.report(*runs, out="report.html")
            written = time.perf_counter()
            open_page(browser, "report.html")(".row")[0].text  # noqa: B018 (waits for the layout)
            seconds = {"write": written - start, "open": time.perf_counter() - written}
            browser.execute_async_script("loading.then(arguments[0])")
            seconds["all_rows"] = time.perf_counter() - written
            for name, step in _STEPS.items():
                timed = f"const t = performance.now(); {step}; document.body.offsetHeight; return performance.now() - t"
                seconds[name] = browser.execute_script(timed) / 1000
            show(f"{count} rows", megabytes=Path("report.html").stat().st_size / 1e6, **seconds)


if __name__ == "__main__":
    main()
