"""The files that a sweep leaves: its table, its page and the best settings."""

import csv
import io
import json
import math
from pathlib import Path
from typing import Any

import yaml

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.graphs import GraphDescription
from haystack_integrations.components.craig.testsets import guarded

from .._core.files import digest, write_whole
from .._output.pages import render
from .._output.protection import is_same_file
from .._runs.folder import INFO, RESULTS, load_run
from .._runs.settings import brief
from .choice import CONFIRMING
from .result import SweepResult, caption, ranked, table
from .variants import Variant, in_words, shown

_WIDTH, _HEIGHT, _TICKS = 640, 320, 5
_ROLES = ("baseline", "candidate")


def _csv(result: SweepResult) -> str:
    metrics = list(dict.fromkeys(name for run in result["runs"] for name in run["scores"]))
    parts = [f"{result['metric']} {part}" for part in ("choosing", "confirming")]
    lines: list[list[Any]] = [[*result["best"], *parts, *metrics, "seconds", "failed_rows", "role", "run"]]
    for run in ranked(result):
        figures = [run["choosing"], run["confirming"], *map(run["scores"].get, metrics), run["seconds"]]
        rounded = [figure and round(figure, 4) for figure in figures]
        lines.append([*map(shown, run["values"].values()), *rounded, run["failed_rows"], run["role"], run["run"]])
    stream = io.StringIO()
    csv.writer(stream).writerows([guarded(cell) if isinstance(cell, str) else cell for cell in line] for line in lines)
    return "\ufeff" + stream.getvalue()


def _plot(result: SweepResult) -> dict[str, Any]:
    """Points, their intervals and the axes' marks, in pixels. A point's number is its row in the table."""
    runs = [(number, run, run["mean"]) for number, run in enumerate(ranked(result), start=1) if run["mean"] is not None]
    ends = [end for _, run, mean in runs for end in run["interval"] or [mean]]
    lowest = min(int(min(ends, default=0) * 4), 3) / 4
    longest = 1.05 * max(run["seconds"] for run in result["runs"]) or 1
    unit = 10 ** math.floor(math.log10(longest))
    slowest = next(unit * step for step in (2, 2.5, 5, 10) if unit * step >= longest)  # so that the marks are round

    def y(score: float) -> float:
        return round(_HEIGHT * (1 - score) / (1 - lowest), 1)

    shares = [step / _TICKS for step in range(_TICKS + 1)]
    return {
        "width": _WIDTH,
        "height": _HEIGHT,
        "across": [(share * _WIDTH, f"{share * slowest:.3g}") for share in shares],
        "up": [(y(score := lowest + share * (1 - lowest)), f"{score:.2f}") for share in shares],
        "points": [
            {
                "number": number,
                "role": run["role"],
                "x": round(_WIDTH * run["seconds"] / slowest, 1),
                "y": y(mean),
                "ends": [*map(y, run["interval"] or [mean, mean])],
                "title": f"{brief(in_words(run['values']))}: {mean:.3f} in {run['seconds']:.2f} s",
            }
            for number, run, mean in runs
        ],
    }


def _signed(text: str) -> str:
    return f"{text}# Checksum {digest(text)}: a later sweep replaces this file only while it is unchanged.\n"


def _must_stay(file: Path, graph_read: str | Path) -> bool:
    """Whether a person has edited it, or the sweep started from it."""
    text = file.read_text(encoding="utf-8", errors="replace") if file.is_file() else None
    return text is not None and (_signed(text.rpartition("# Checksum")[0]) != text or is_same_file(file, graph_read))


def _write_graph(file: Path, graph: GraphDescription, comment: str, graph_read: str | Path) -> Path:
    """Beside the file, if that must stay."""
    while _must_stay(file, graph_read):
        file = file.with_suffix(".new.yaml")
    return write_whole(file, _signed(f"# {comment}\n{yaml.safe_dump(graph.data, sort_keys=False, allow_unicode=True)}"))


def check_keeps(out: Path, testset: Path) -> None:
    """Refuse, before any work, a folder in which the sweep would replace its test set or another command's run."""
    if any(
        is_same_file(testset, out / name) for name in ("table.csv", "sweep.json", *(f"{r}/{RESULTS}" for r in _ROLES))
    ):
        raise InputError(f"{testset} is a file that the sweep writes. Move it, or give --out another folder.")
    for folder in (out / role for role in _ROLES if (out / role / INFO).exists()):
        if not (load_run(folder).info.get("testset") or {}).get("name", "").endswith(CONFIRMING):
            raise InputError(f"{folder} is a run that the sweep would replace. Move it, or give --out another folder.")


def write_outputs(out: Path, result: SweepResult, best: Variant, graph_read: str | Path) -> None:
    """Fills in the result's `files`."""
    which = "The confirmed winner's settings." if result["winner"] else "The baseline's settings: there was no winner."
    indexing = out / "best-indexing.yaml"
    page = render("_sweep", result=result, table=table(result), caption=caption(result), plot=_plot(result))
    written = [write_whole(out / "table.csv", _csv(result)), write_whole(out / "sweep.html", page)]
    files = {file.name: file for file in written}
    files["best.yaml"] = _write_graph(out / "best.yaml", best.graph, which, graph_read)
    if best.indexing:
        files[indexing.name] = _write_graph(indexing, best.indexing, "Keeps the winner's index up to date.", graph_read)
    elif not _must_stay(indexing, graph_read):
        indexing.unlink(missing_ok=True)
    result["files"] |= {name: str(file) for name, file in files.items()}
    write_whole(out / "sweep.json", json.dumps(result, indent=2, ensure_ascii=False) + "\n")
