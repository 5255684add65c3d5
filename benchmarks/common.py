"""Reading the public data, and keeping model outputs between runs."""

import argparse
import contextlib
import hashlib
import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import diskcache
import numpy as np
import yaml

from haystack_integrations.components.craig._core.digest import digest
from haystack_integrations.components.craig.judges.builtin._prompts import Asked
from haystack_integrations.components.craig.models.local._states import States

KEPT = Path(".craig/benchmarks")


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder with one sub-folder per data set")
    return parser


def rows(data: Path, name: str, file: str = "dev") -> list[dict[str, Any]]:
    with (data / name / f"{file}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def is_held_out(question: str) -> bool:
    """A third of every set's questions is for the published figures alone."""
    return int(_hash(f"0{question}"), 16) % 3 == 0


def drawn(data: Path, name: str, most: int | None = None, *, held_out: bool, file: str = "dev") -> list[dict[str, Any]]:
    """A seeded sample of the rows to fit on, or of those held out. A larger one begins with the smaller."""
    found = rows(data, name, file)
    if name == "mtrag":  # a conversation is held out whole
        found = [row for row in found if row["retrieved_contexts"] and is_held_out(row["group"]) == held_out]
    else:
        found = [row for row in found if is_held_out(row["user_input"]) == held_out]
    found.sort(key=lambda row: _hash(f"1{row['user_input']}"))
    random.Random(0).shuffle(found)
    return found[:most]


def own_set(name: str) -> list[dict[str, Any]]:
    """One of the model-labelled sets beside this file."""
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))


def keep_model_outputs(judge: Any, folder: Path = KEPT) -> None:
    """Make a built-in judge reuse its models' raw outputs from disk, so that another head costs nothing to try."""
    store = diskcache.Cache(str(folder / "outputs" / f"{judge.model}@{judge.url}".replace("/", "_")), size_limit=2**32)
    inner, arithmetic = diskcache.Cache(str(folder / "states"), size_limit=2**36), judge.identity()["precision"]
    models = judge._models
    read, write, entailments, embed = (
        models.chat_model.logits,
        models.chat_model.write,
        models.entailments,
        models.embed,
    )
    read_states = getattr(models.chat_model, "states", None)

    def key(kind: Any, item: Any) -> str:
        return repr((kind, judge.precision, item))

    def lacking(kind: Any, items: list[Any]) -> list[Any]:
        return [item for item in dict.fromkeys(items) if key(kind, item) not in store]

    def kept(kind: Any, items: list[Any], new: list[Any], outputs: Any) -> list[Any]:
        for item, output in zip(new, outputs, strict=True):
            store[key(kind, item)] = output
        return [store[key(kind, item)] for item in items]

    async def logits(prompt: Any, texts: list[str], meter: Any) -> list[Any]:
        new = lacking(prompt, texts)
        return kept(prompt, texts, new, await read(prompt, new, meter) if new else [])

    async def written(messages: list[Any], meter: Any, likely: str) -> str:
        asked = [tuple(message.text for message in messages)]
        new = lacking("written", asked)
        return kept("written", asked, new, [await write(messages, meter, likely)] if new else [])[0]

    def tested(pairs: list[Any]) -> list[Any]:
        new = lacking("entailment", pairs)
        return kept("entailment", pairs, new, entailments(new))

    async def states(prompt: Any, text: str, branches: list[Any], meter: Any) -> list[States]:
        keys = {branch: digest([judge.model, arithmetic, repr(Asked(prompt, text, branch))], 32) for branch in branches}
        if new := [branch for branch, name in keys.items() if name not in inner]:
            for branch, found in zip(new, await read_states(prompt, text, new, meter), strict=True):
                inner[keys[branch]] = tuple(found)
        return [States(*inner[keys[branch]]) for branch in branches]

    def vectors(texts: list[str]) -> np.ndarray:
        new = lacking("vector", texts)
        return np.array(kept("vector", texts, new, embed(new) if new else []))

    models.chat_model.logits, models.chat_model.write, models.chat_model.states = logits, written, states
    models.entailments, models.embed = tested, vectors


def craig_json(*words: Any) -> Any:
    """What a command prints with --json, from a fresh process."""
    command = [sys.executable, "-m", "craig", *map(str, words), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def indexed(data: Path, name: str) -> list[Any]:
    """The flags for a set's index, which is kept."""
    craig_json("index", data / name / "corpus", *(home := ["--home", KEPT / name]))
    return home


def write_questions(file: Path, questions: list[dict[str, Any]], *fields: str) -> Path:
    lines = (json.dumps({name: row[name] for name in ("user_input", *fields) if name in row}) for row in questions)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join(lines), encoding="utf-8")
    return file


@contextlib.contextmanager
def model_server(latency: float) -> Iterator[str]:
    """The address of the tests' scripted server, in a process of its own."""
    command = [sys.executable, "-m", "tests.support.model_server", "0", str(latency)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip() if server.stdout else ""


def sample(number: int) -> dict[str, Any]:
    """A sample with three chunks of 500 characters, unlike every other."""
    facts = [f"Service {number} uses port {143 + place} in zone {place}." for place in range(4)]
    filler = " The operator checks the settings of the mail gateway after each update of the system." * 6
    return {
        "query": f"Which ports does service {number} use?",
        "response": " ".join(facts),
        "documents": [(fact + filler)[:500] for fact in facts[:3]],
        "reference": " ".join(facts[:3]),
    }


def show(title: str, **figures: Any) -> None:
    rounded = {name: round(value, 3) if isinstance(value, float) else value for name, value in figures.items()}
    print(f"{title}: {json.dumps(rounded)}", flush=True)
