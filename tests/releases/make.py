"""Writes the fixtures of the installed release: `python -m tests.releases.make FOLDER`, from that release's commit.

An index names its files by absolute path, so they are written in /srv/craig and then copied.
"""

import contextlib
import json
import os
import shutil
import sys
from pathlib import Path

import craig
from tests.support.browser import download, open_page, start_chromium
from tests.support.model_server import ModelServer, Reply
from tests.support.parts import MANUAL, ROOT, write_rows

PORT = 8765
ROWS = [
    {"question": "How long is a pickup code valid?", "reference": "A pickup code is valid for 72 hours.", "team": "a"},
    {"question": "How many digits has a pickup code?", "reference": "Six.", "team": "a"},
    {"question": "What happens after five wrong pickup codes?", "reference": "The keypad is locked for 10 minutes."},
    {"question": "Wie lange gilt die Garantie?", "reference": "Die Garantie gilt 36 Monate ab der Inbetriebnahme."},
    {"question": "Wo steht die Seriennummer?", "reference": "Auf dem Typenschild."},
    {"question": "What is the maximum load of a large compartment?", "reference": "30 kg"},
    {"question": "Who founded the company?", "reference": "The documents do not contain an answer to this question."},
    {"question": "Which compartment sizes are there?"},
    {
        "question": "Can it be extended?",
        "reference": "No.",
        "history": [{"role": "user", "content": "How long is a pickup code valid?"}],
    },
]


def script(server):
    """The fixtures' writer and judge, without their faults."""
    refusal = "The documents do not contain an answer to this question."
    server.script = {
        "rephrase": "Can the pickup code be extended?",
        "resolve": {"stands_alone": False, "question": "Can the pickup code be extended?"},
        "answer": lambda call: refusal if "Question: Who founded" in call.prompt else call.fair,
    }


def graph(server, **overrides):
    urls = {"llm_url": server.url, "llm_model": "writer", "judge_url": server.url, "judge_model": "judge"}
    settings = {"retriever.top_k": 2, "evaluator.judge.cache": False, **overrides}
    return contextlib.closing(craig.load_pipeline("rag", settings, home="home", **urls))


def review(run):
    """A reader's corrections, as the report saves them and as the browser keeps them."""
    with start_chromium() as browser:
        find = open_page(browser, craig.report(run, out="page.html"), "#sort=test+set")
        find(".row")[0].send_keys(" ")
        find(".flip")[0].send_keys(" ")
        find(".confirm")[-1].send_keys(" ")
        find(".note")[0].send_keys("Checked.")
        find(".row")[1].send_keys(" ")
        find(".reference")[1].send_keys(" Six digits.")
        find("#reviewer")[0].send_keys("first reader")
        download(browser, "save", "reviews.json")
        Path("storage.json").write_text(json.dumps(browser.execute_script("return {...localStorage}"), indent=1) + "\n")
    Path("page.html").unlink()


def write():
    for name in ("pickup.md", "garantie.md", "compartments.md"):
        Path("manual").mkdir(exist_ok=True)
        shutil.copy(MANUAL / name, "manual")
    shutil.copytree(ROOT / "pipelines", "graphs", ignore=shutil.ignore_patterns("__*"))
    Path("graphs/rag_dumped.yaml").write_text(craig.load_pipeline("rag").dumps(), encoding="utf-8")
    craig.load_pipeline("indexing", home="home").run({"paths": ["manual"]})
    write_rows("testset.jsonl", ROWS)
    with ModelServer(PORT) as server:
        script(server)
        with graph(server) as pipeline:
            craig.evaluate(pipeline, "testset.jsonl", "whole")
        fair = server.script["answer"]
        server.script["answer"] = lambda call: Reply("boom", 500) if "Question: Wo steht" in call.prompt else fair(call)
        server.script["attribute"] = lambda call: "nonsense" if call.fields["answer"] == "30 kg" else call.fair
        with graph(server) as pipeline:
            craig.evaluate(pipeline, "testset.jsonl", "run_with_failures")
    craig.score(
        craig.load_pipeline("evaluation", {"evaluator.judge.precision": "float32"}), "whole", "run_judged_again"
    )
    shutil.rmtree("whole")
    review("run_judged_again")


if __name__ == "__main__":
    target, work = Path(sys.argv[1]).resolve(), Path("/srv/craig")
    work.mkdir()
    os.chdir(work)
    write()
    shutil.copytree(work, target, ignore=shutil.ignore_patterns(".lock"), dirs_exist_ok=True)
    shutil.rmtree(work)
