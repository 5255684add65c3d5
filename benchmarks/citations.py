"""Whether the default generator's marks are right, and whether `citation_support` tells right marks from wrong ones.

`write` answers the questions of `manual_questions.yaml` and saves each answer with its chunks, to be labelled.
`judge` scores those answers with their own marks, and again with each mark moved to the next chunk.
"""

import contextlib
import json
import re
import statistics
from pathlib import Path

import craig
from benchmarks.common import KEPT, arguments, indexed, own_set, show
from haystack_integrations.components.craig import AnswerEvaluator

ANSWERS, JUDGED = KEPT / "cited_answers.json", 20


def write(data: Path) -> None:
    answers = []
    with contextlib.closing(craig.load_pipeline("rag", home=indexed(data, "aws_docs")[1])) as pipeline:
        retriever, generator = map(pipeline.get_component, ("retriever", "generator"))
        for question in own_set("manual_questions"):
            answer = generator.run(question, retriever.run(question)["documents"])["answer"]
            chunks = [document.content for document in answer.documents]
            answers.append({"question": question, "response": answer.data, "chunks": chunks, **answer.meta})
            ANSWERS.write_text(json.dumps(answers, indent=1, ensure_ascii=False), encoding="utf-8")
    marked = [answer for answer in answers if answer["citations"]]
    seconds = statistics.median(answer["usage"]["seconds"] for answer in answers)
    show("answers", all=len(answers), marked=len(marked), refusals=sum(a["refusal"] for a in answers), seconds=seconds)


def judge() -> None:
    evaluator, found = AnswerEvaluator(extra_metrics=["citation_support"], metrics=["citation_support"]), []
    single = [
        answer for answer in json.loads(ANSWERS.read_bytes()) if len(answer["citations"]) == 1 and answer["chunks"][1:]
    ]
    for answer in single[:JUDGED]:
        (right,) = answer["citations"]
        moved = re.sub(r"\[\d\]$", f"[{right % len(answer['chunks']) + 1}]", answer["response"])
        own, other = (
            evaluator.run(answer["question"], text, answer["chunks"])["result"]["citation_support"]
            for text in (answer["response"], moved)
        )
        named = {verdict.get("supported_by") for verdict in other.traces["output"]["evidence"]["verdicts"]}
        found.append((own.value, other.value, right in named))
    own, other, named = zip(*found, strict=True)
    show(
        f"{len(found)} answers with one mark",
        own_marks=statistics.fmean(own),
        moved_marks=statistics.fmean(other),
        moved_and_found=sum(value < 1 for value in other),
        first_chunk_named=sum(named),
    )


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("step", choices=["write", "judge"])
    given = parser.parse_args()
    write(given.data) if given.step == "write" else judge()
