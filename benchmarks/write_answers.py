"""Answer questions with the default graph of whichever release is on the path: `write_answers.py HOME QUESTIONS OUT`.

It uses released names alone, and skips what OUT already holds.
"""

import json
import sys
import time
from pathlib import Path

import craig


def main(home: str, questions: Path, out: Path) -> None:
    done = len(out.read_text(encoding="utf-8").splitlines()) if out.exists() else 0
    if not (rows := [json.loads(line) for line in questions.read_text(encoding="utf-8").splitlines()][done:]):
        return
    pipeline = craig.load_pipeline("rag", home=home)
    retriever, generator = pipeline.get_component("retriever"), pipeline.get_component("generator")
    generator.run("Is it warm?", retriever.run("warm", top_k=1)["documents"])
    for row in rows:
        chunks = retriever.run(row["user_input"])["documents"]
        start = time.perf_counter()
        written = generator.run(row["user_input"], chunks)
        row |= {"seconds": time.perf_counter() - start, "response": written["response"]}
        row |= {"retrieved_contexts": [chunk.content for chunk in written["documents"]]}
        with out.open("a", encoding="utf-8") as lines:
            print(json.dumps(row), file=lines)
    pipeline.close()


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
