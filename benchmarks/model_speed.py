"""The embedded generator beside plain float32 transformers, and the built-in judge's time as the chunks grow.

The share of time spent on scoring, and the peak memory, come from `benchmarks.end_to_end`.
"""

import time
from pathlib import Path
from typing import Any

import torch
import transformers

from haystack_integrations.components.craig import AnswerEvaluator, AnswerGenerator, ContextRetriever, DocumentIndexer
from haystack_integrations.components.craig.generator import _PROMPT
from haystack_integrations.components.craig.models._hub import locate

from .common import KEPT, arguments, rows, show

QUESTIONS = 3


def plain_answers(generator: Any, cases: list[tuple[dict[str, Any], Any]]) -> tuple[list[str], float]:
    folder = locate(generator.chat_generator.model)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    network = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    texts, start = [], time.perf_counter()
    for row, chunks in cases:
        turns = [
            {"role": "system", "content": _PROMPT},
            {"role": "user", "content": generator._user_message(row["user_input"], chunks)},
        ]
        inputs = tokenizer.apply_chat_template(turns, add_generation_prompt=True, return_tensors="pt", return_dict=True)
        written = network.generate(**inputs, max_new_tokens=256, do_sample=False)[0, inputs["input_ids"].shape[1] :]
        texts.append(tokenizer.decode(written, skip_special_tokens=True))
    return texts, time.perf_counter() - start


def main(data: Path) -> None:
    where = {"home": str(KEPT / "aws_docs")}
    DocumentIndexer(**where).run([data / "aws_docs/corpus"])
    retriever, generator, evaluator = ContextRetriever(**where), AnswerGenerator(), AnswerEvaluator()
    cases = [(row, retriever.run(row["user_input"])["documents"]) for row in rows(data, "aws_docs")[::14][:QUESTIONS]]
    plain, plain_seconds = plain_answers(generator, cases)
    generator.warm_up()
    start = time.perf_counter()
    ours = [generator.run(row["user_input"], chunks)["response"] for row, chunks in cases]
    show("generator", speed_over_float32=plain_seconds / (time.perf_counter() - start), float32_seconds=plain_seconds)

    def judged(row: dict[str, Any], response: str, chunks: Any) -> tuple[float, float]:
        evaluator.judge._models._vectors.clear()
        start = time.perf_counter()
        result = evaluator.run(row["user_input"], response, chunks, row["reference"])["result"]
        return result["answer_correctness"].value, time.perf_counter() - start

    evaluator.warm_up()
    usual = many = 0.0
    for (row, chunks), theirs, mine in zip(cases, plain, ours, strict=True):
        before, (after, seconds) = judged(row, theirs, chunks)[0], judged(row, mine, chunks)
        show(row["id"], float32=theirs, ours=mine, float32_correctness=before, our_correctness=after)
        usual += seconds
        many += judged(row, mine, retriever.run(row["user_input"], top_k=50)["documents"])[1]
    show("judge", time_with_ten_times_the_chunks=many / usual)


if __name__ == "__main__":
    main(arguments(__doc__).parse_args().data)
