"""Run folders with chosen scores, for the gate and the report."""

import json
from pathlib import Path

from haystack_integrations.components.craig.records import WEIGHTS, new_evidence
from tests.support.parts import write_rows


def record(number, value, **changes):
    """Every score is `value`, or its entry where it is a mapping. None is a failure."""
    scores = {name: value.get(name, value["*"]) if isinstance(value, dict) else value for name in WEIGHTS}
    whole = None not in scores.values()
    return {
        "id": f"q{number}",
        "user_input": f"Question {number}?",
        "reference": "Reference.",
        "response": "Response.",
        "retrieved_contexts": ["A chunk."],
        "scores": scores,
        "overall": sum(WEIGHTS[name] * score for name, score in scores.items()) if whole else None,
        "evidence": {name: new_evidence("failed" if score is None else "scored") for name, score in scores.items()},
        "diagnosis": [],
        "usage": {},
    } | changes


def answer(number, covered, extra, *, released=False, words=None, **others):
    """It gives `covered` of the reference's four statements and `extra` further ones, in ten words each.

    `others` are scores by metric, 0.8 unless named. A `released` record does not state its coverage and length.
    """
    words = 10 * (covered + extra) if words is None else words
    f1 = 2 * covered / (covered + extra + 4)
    made = record(number, {"*": 0.8, "answer_correctness": f1, **others}, response="word " * words + "[1][2]")
    labels = ["TP"] * covered + ["FP"] * extra + ["FN"] * (4 - covered)
    made["evidence"]["answer_correctness"] |= {
        "reference_statements": ["Expected."] * 4,
        "verdicts": [{"statement": f"{label}.", "verdict": int(label == "TP"), "label": label} for label in labels],
        **({} if released else {"coverage": covered / 4, "contradicted": 0.0, "words": words}),
    }
    return made


def doubtful(number):
    """An answer that contradicts one statement, with three unsure verdicts, two of them listed."""
    made = answer(number, 2, 1)
    correctness = made["evidence"]["answer_correctness"]
    correctness["verdicts"][-1] |= {"statement": "Logs are kept.", "contradicted": True}
    correctness["verdicts"][0] |= {"statement": "Codes expire.", "unsure": True}
    correctness |= {"contradicted": 0.25, "unsure": 2}
    made["evidence"]["faithfulness"]["verdicts"] = [{"statement": "Doors lock.", "verdict": 0, "unsure": True}]
    return made


def make_run(name, values, top_k=5, judge="a", **info):
    """`values` holds a record or a score per question."""
    Path(name).mkdir()
    pipeline = f"components: {{retriever: {{type: a.Retriever, init_parameters: {{top_k: {top_k}}}}}}}"
    about = {"format_version": 1, "pipeline": pipeline, "yardstick": {"judge": judge}}
    (Path(name) / "run.json").write_text(json.dumps(about | {"testset": {"name": "t", "rows": len(values)}} | info))
    rows = [v if isinstance(v, dict) and "id" in v else record(number, v) for number, v in enumerate(values)]
    write_rows(Path(name) / "results.jsonl", rows)
    return name
