"""Run folders with chosen scores, for the gate and the report."""

import json
from pathlib import Path

import craig
from craig._reviews.file import answer_digest, run_id
from craig._reviews.rescoring import open_verdicts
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


def judged(number, holds, **changes):
    """A record whose faithfulness is the share of `holds`, one verdict for each. Its other scores are 0.8."""
    made = record(number, {"*": 0.8, "faithfulness": sum(holds) / len(holds)}, **changes)
    verdicts = [{"statement": f"Claim {place}.", "verdict": value} for place, value in enumerate(holds, start=1)]
    made["evidence"]["faithfulness"]["verdicts"] = verdicts
    return made


def write_reviews(file, by, **said):
    """For each run, a list of `(row's id, metric, number, verdict)` or `(row's id, {reference or note})`."""
    runs = []
    for name, items in said.items():
        run, corrections = craig.load_run(name), []
        records = {found["id"]: found for found in run.records()}
        for row, *what in items:
            content = what[0]
            if len(what) > 1:
                verdict = open_verdicts(records[row], what[0])[what[1] - 1]
                content = dict(zip(("metric", "number", "verdict"), what, strict=True))
                content |= {"statement": verdict["statement"], "judge": verdict["verdict"]}
            where = {"row": row, "question": records[row]["user_input"], "answer": answer_digest(records[row])}
            corrections.append(where | {"by": by} | content)
        runs.append({"name": name, "id": run_id(run), "corrections": corrections})
    Path(file).write_text(json.dumps({"format_version": 1, "runs": runs}))
    return file
