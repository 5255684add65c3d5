"""The commands and their options. Imports nothing heavy, so that `--help` is instant."""

import argparse
from importlib.metadata import version
from typing import Any

_EPILOG = "Exit codes: 0 done; 1 the gate says shelve; 2 bad input; 3 a service or a score failed."


def _assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals or not name.strip():
        raise argparse.ArgumentTypeError(f"'{text}' must have the form NAME=VALUE")
    return name.strip(), value


def _names(text: str) -> list[str]:
    if not (names := [name.strip() for name in text.split(",") if name.strip()]):
        raise argparse.ArgumentTypeError("name at least one metric")
    return names


def _repeated(flag: str, metavar: str, about: str) -> tuple[str, dict[str, Any]]:
    return flag, {"action": "append", "type": _assignment, "default": [], "metavar": metavar, "help": about}


_GROUPS: dict[str, list[tuple[str, dict[str, Any]]]] = {
    "graph": [
        ("--home", {"metavar": "DIR", "help": "index and cache (default: CRAIG_HOME or .craig)"}),
        ("--pipeline", {"metavar": "FILE", "help": "a YAML graph, or the name of a shipped one"}),
        _repeated("--set", "KEY=VALUE", "change a setting, such as retriever.top_k=8"),
        (
            "--allow-module",
            {"action": "append", "metavar": "NAME", "help": "let the graph load your own judge or metric from it"},
        ),
    ],
    "index": [("--qdrant-url", {"metavar": "URL", "help": "a Qdrant server instead of the local index"})],
    "llm": [
        ("--llm-url", {"metavar": "URL", "help": "an OpenAI-compatible server that rephrases and answers"}),
        ("--llm-model", {"metavar": "NAME", "help": "its model; without a URL, another local model"}),
    ],
    "judge": [
        ("--judge-url", {"metavar": "URL", "help": "an OpenAI-compatible server that judges by ragas' prompts"}),
        ("--judge-model", {"metavar": "NAME", "help": "its model"}),
        ("--verifier-url", {"metavar": "URL", "help": "a server with logprobs that runs the built-in judge's model"}),
        ("--verifier-model", {"metavar": "NAME", "help": "its model; without a URL, another local model"}),
    ],
    "target": [
        ("--target-url", {"metavar": "URL", "help": "ask this OpenAI-compatible chatbot in place of the graph"}),
        ("--target-model", {"metavar": "NAME", "help": "its name on that server"}),
        ("--target", {"metavar": "FILE", "help": "ask a chatbot with another HTTP API, which this YAML file maps"}),
    ],
    "reviews": [
        ("--reviews", {"action": "append", "metavar": "FILE", "help": "corrections saved from a report; repeatable"})
    ],
    "scoring": [
        ("--metrics", {"type": _names, "metavar": "A,B", "help": "compute only these; the others are skipped"}),
        _repeated("--column", "FIELD=HEADER", "read a field from another column, such as reference=Lösung"),
    ],
    "asker": [
        ("--groups", {"action": "append", "metavar": "A,B", "help": "the asker's; without any, only open pages"})
    ],
    "testset": [("--testset", {"metavar": "FILE", "help": "look up each question's reference here"})],
    "explain": [("--explain", {"action": "store_true", "help": "show each statement and verdict"})],
    "run": [
        ("--out", {"required": True, "metavar": "RUN", "help": "the run folder; an unfinished one is resumed"}),
        ("--concurrency", {"type": int, "metavar": "N", "help": "questions at once"}),
    ],
    "policy": [
        (
            "--policy",
            {"choices": ["better", "no-worse"], "help": "ship a clear gain (default), or any loss within --margin"},
        ),
        ("--margin", {"type": float, "help": "the loss that no-worse allows (default: 0.02); implies that policy"}),
        ("--same-judge", {"action": "store_true", "help": "the runs' judge servers have the very same model"}),
    ],
    "checks": [
        (
            "--metric",
            {"metavar": "NAME", "help": "the score that decides (default: overall; for searches, context_recall)"},
        ),
        _repeated("--floor", "METRIC=VALUE", "the lowest mean that the candidate may have"),
        ("--max-failed", {"type": int, "default": 0, "metavar": "N", "help": "tolerate failed rows, at their worst"}),
        ("--allow-shorter", {"action": "store_true", "help": "count a gain that comes only from shorter answers"}),
    ],
    "retrieval": [("--retrieval-only", {"action": "store_true", "help": "score the search, and write no answer"})],
    "json": [("--json", {"action": "store_true", "help": "print JSON"})],
}


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="craig", description="A private RAG pipeline that scores its own answers.", epilog=_EPILOG
    )
    parser.add_argument("--version", action="version", version=f"craig-haystack {version('craig-haystack')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, about: str, groups: str) -> Any:
        sub = commands.add_parser(name, help=about, description=about, epilog=_EPILOG, allow_abbrev=False)
        for flag, options in (option for group in groups.split() for option in _GROUPS[group]):
            sub.add_argument(flag, **options)
        return sub.add_argument

    add = command(
        "demo",
        "Index a sample manual and answer a question with its scores.",
        "graph index llm judge scoring explain json",
    )
    add("question", nargs="?", metavar="QUESTION", help="your own question about the sample manual")

    add = command("init", "Copy the YAML graphs, a sample test set and its manual for editing.", "json")
    add("folder", nargs="?", default=".", metavar="DIR")

    add = command("index", "Bring the index in line with these files, folders and wikis.", "graph index json")
    add("paths", nargs="*", metavar="PATH", help="with no path and no address, the sources of --pipeline are read")
    address = {"action": "append", "default": [], "metavar": "URL"}
    add("--mediawiki", **address, help="follow this MediaWiki")
    add("--confluence", **address, help="follow this Confluence, or one of its spaces, with its rights")
    add("--sitemap", **address, help="follow the pages of this sitemap or site")
    add("--groups", action="append", metavar="A,B", help="only these groups may read them, also in later updates")
    how = {"action": "store_true"}
    add("--open", **how, help="everyone may read them, which lifts earlier --groups")
    add("--rebuild", **how, help="index everything anew; the old index serves until the new one is whole")
    add("--forget", **how, help="remove the chunks of these paths and wikis instead")
    add("--prune", **how, help="also remove what is gone in bulk, or what these paths are another version of")
    add("--strict", **how, help="exit with 2 if a file was skipped or a part of one left out")

    add = command("chunks", "Show what would be indexed of a file, with no index and no embedding.", "graph json")
    add("file", metavar="FILE")

    add = command(
        "ask", "Answer a question and score the answer.", "graph index asker llm judge scoring testset explain json"
    )
    add("question", nargs="?", metavar="QUESTION", help="without one, take one question after another")
    add("--reference", metavar="TEXT", help="the expected answer")

    add = command("search", "Show the chunks that the retriever finds.", "graph index asker json")
    add("questions", nargs="+", metavar="QUESTION")

    add = command("draft", "Write a test set from the index, for you to correct.", "graph index asker llm judge json")
    add("--out", required=True, metavar="FILE", help="an .xlsx, .csv or .jsonl file; one that was edited stays")
    add("--count", type=int, default=50, metavar="N", help="rows to write (default: 50)")
    add("--unanswerable", type=float, metavar="SHARE", help="of questions that the manuals leave open (default: 0.1)")
    add("--from", dest="from_run", metavar="RUN", help="take this run's or log's questions, the disliked ones first")
    add("--seed", type=int, default=0, metavar="N", help="chooses the passages (default: 0)")
    add("--concurrency", type=int, metavar="N", help="rows at once")

    about = "Run the graph, or any chatbot, over a test set."
    add = command("eval", about, "run retrieval target graph index llm judge scoring json")
    add("file", metavar="TESTSET")
    add("--repeats", type=int, default=1, metavar="N", help="ask each question N times, to see how answers vary")

    about = "Try every combination of some settings, and confirm the best."
    add = command("sweep", about, "retrieval checks graph index llm judge scoring json")
    add("file", metavar="TESTSET")
    flag, vary = _repeated("--vary", "KEY=A,B", "a setting and its values, such as retriever.top_k=3,8")
    add(flag, **vary, required=True)
    add("--out", required=True, metavar="DIR", help="the sweep's folder; an unfinished one is resumed")
    add("--seed", type=int, default=0, metavar="N", help="divides the questions (default: 0)")
    add("--max-combinations", type=int, default=64, metavar="N", help="more are refused (default: 64)")
    add("--dry-run", **how, help="only say how much work it is")
    add("--concurrency", type=int, metavar="N", help="questions at once")

    about = "Score finished answers, or judge a run's answers again."
    add = command("score", about, "run graph judge scoring reviews json")
    add("file", metavar="FILE", help="rows with response and retrieved_contexts, or a run folder")

    add = command("gate", "Compare two runs, or hold one to floors: ship or shelve.", "policy checks reviews json")
    add("baseline", metavar="RUN", help="the baseline, or the only run")
    add("candidate", nargs="?", metavar="CANDIDATE")
    add("--markdown", metavar="FILE", help="also write Markdown for a pull request")
    add("--junit", metavar="FILE", help="also write JUnit XML")

    add = command("report", "Write one self-contained HTML page about a run, or two.", "policy checks reviews json")
    add("baseline", metavar="RUN")
    add("candidate", nargs="?", metavar="CANDIDATE")
    add("--out", required=True, metavar="FILE")

    add = command("runs", "List a folder's runs, with their means and what changed.", "json")
    add("folder", metavar="FOLDER")
    add("--out", metavar="FILE", help="also draw the trend, as one self-contained HTML page")

    about = "Measure how well the judge agrees with your own labels."
    add = command("calibrate", about, "graph judge scoring reviews json")
    add("file", metavar="LABELLED", help="answers with a column of labels; with --reviews, the reviewed run")
    add("--metric", help="the metric that the labels are for (default: faithfulness)")
    add("--label", metavar="HEADER", help="the labels' column (default: label)")
    add("--invert", **how, help="yes or a high grade means a bad answer")
    add("--fit", metavar="HEAD", help="adapt the built-in judge to the labels, and write its head here if it gains")

    add = command("serve", "Serve the graph as an OpenAI-compatible API.", "graph index llm judge scoring testset")
    add("--host", default="127.0.0.1", help="any but loopback needs CRAIG_API_KEY (default: 127.0.0.1)")
    add(
        "--groups-header",
        metavar="NAME",
        help="the header in which a proxy with CRAIG_API_KEY names the asker's groups",
    )
    add("--port", type=int, default=8000, help="default: 8000")
    add("--scoring", choices=["inline", "background", "off"], default="inline", help="default: inline")
    add(
        "--score-share", type=float, metavar="SHARE", help="of the requests that are scored, and so logged (default: 1)"
    )
    about = "a reply's longest wait for inline scores (default: 10; with a judge on this machine, 30)"
    add("--score-wait", type=float, metavar="SECONDS", help=about)
    add("--score-queue", type=int, metavar="N", help="answers waiting for scores after their reply (default: 100)")
    about = "a model server that is silent for longer counts as down (default: 10)"
    add("--model-patience", type=float, metavar="SECONDS", help=about)
    add("--log", metavar="RUN", help="keep scored requests and feedback as a run; this stores users' questions")
    add("--log-days", type=float, metavar="DAYS", help="delete what is older from that log (default: keep it all)")
    add("--log-format", choices=["text", "json"], default="text", help="of standard error (default: text)")
    add("--concurrency", type=int, default=32, metavar="N", help="requests worked on at once (default: 32)")
    add("--max-queue", type=int, default=64, metavar="N", help="requests waiting; more get 429 (default: 64)")
    add("--max-bytes", type=int, default=1_000_000, metavar="N", help="larger requests get 413 (default: 1000000)")
    return parser
