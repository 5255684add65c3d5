"""Building the report: one HTML file with its data, style and script inside."""

import base64
import hashlib
import json
from collections import defaultdict
from importlib import resources
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import Record, format_score, score_statuses

from .._files import write_whole
from .._gate.decision import gate
from .._gate.formats import sensitivity, tables
from .._gate.pairing import pairing_key
from .._runs.answers import TITLES, answer_measures, format_measure, in_a_line
from .._runs.doubt import doubt_in_words, unsure_behind
from .._runs.folder import INFO, RESULTS, Run, load_run, shown_metrics
from .._runs.provenance import provenance_notes
from .._runs.settings import flatten

_BINS = 10
_SPELLINGS = {"mrr": "MRR", "ndcg": "NDCG"}
_SHOWN = (
    *("id", "user_input", "reference", "response", "rephrased_query", "rephrasing", "sources", "history", "tags"),
    *("scores", "overall", "evidence", "diagnosis", "usage", "unanswerable"),
    *("reference_documents", "model_drafted", "stale"),
)


def _asset(name: str) -> str:
    return (resources.files(__package__) / name).read_text(encoding="utf-8")


def _rows(runs: list[Run]) -> tuple[list[list[Any]], list[str]]:
    """Each question's record from each run, and the chunks, which many records share, once."""
    chunks: dict[str, int] = {}
    rows: dict[tuple[tuple[str, ...], int], list[Any]] = {}
    for side, run in enumerate(runs):
        repeats: dict[tuple[str, ...], int] = defaultdict(int)
        for record in run.records():
            key = pairing_key(record)
            repeats[key] += 1
            shown: dict[str, Any] = {name: record.get(name) for name in _SHOWN}
            shown["chunks"] = [chunks.setdefault(text, len(chunks)) for text in record["retrieved_contexts"]]
            shown["answer"] = answer_measures(record)
            shown["answer_line"] = in_a_line(shown["answer"])
            shown["unsure"] = {name: unsure_behind(evidence) for name, evidence in record["evidence"].items()}
            rows.setdefault((key, repeats[key]), [None] * len(runs))[side] = shown
    return list(rows.values()), list(chunks)


def _histograms(records: list[Record | None]) -> dict[str, list[float]]:
    """The share of scored rows in each tenth of the scale."""
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * _BINS)
    for record in filter(None, records):
        for name, (_, value) in score_statuses(record).items():
            if value is not None:
                counts[name][min(_BINS - 1, int(value * _BINS))] += 1
    return {name: [count / sum(bins) for count in bins] for name, bins in counts.items()}


def _verdict(runs: list[Run], options: dict[str, Any]) -> dict[str, Any] | None:
    if len(runs) < 2:
        return None
    try:
        result = gate(runs[0], runs[1], **options)
    except InputError as error:  # the rows are still worth seeing side by side
        nothing = {"metric": "overall", "notes": [], "tables": [], "sensitivity": ""}
        return {"verdict": "cannot be compared", "reasons": [str(error)], **nothing}
    return {
        "verdict": result.verdict,
        "metric": result.metric,
        "reasons": result.reasons,
        "notes": result.notes,
        "tables": tables(result),
        "sensitivity": sensitivity(result),
    }


def report(
    run: str | Path | Run, candidate: str | Path | Run | None = None, *, out: str | Path, **gate_options: Any
) -> Path:
    """Write a page about one run, or about two side by side with the gate's verdict. Returns its path."""
    runs = [load_run(each) for each in (run, candidate) if each is not None]
    if any(Path(out).resolve() == (each.path / name).resolve() for each in runs for name in (INFO, RESULTS)):
        raise InputError(f"{out} is part of the run. Give --out an .html file.")
    rows, chunks = _rows(runs)
    sides: list[dict[str, Any]] = [
        {
            "name": each.path.resolve().name,
            "info": each.info,
            "summary": each.summary(),
            "histograms": _histograms([row[side] for row in rows]),
            "yardstick": flatten(each.info["yardstick"]),
        }
        for side, each in enumerate(runs)
    ]
    named = [name for each, side in zip(runs, sides, strict=True) for name in shown_metrics(each, side["summary"])]
    metrics = sorted(dict.fromkeys(named or ["overall"]), key=lambda name: name != "overall")
    data: dict[str, Any] = {
        "runs": [side["name"] for side in sides],
        "metrics": metrics,
        "rows": rows,
        "chunks": chunks,
    }
    data["deciding"] = verdict["metric"] if (verdict := _verdict(runs, gate_options)) else "overall"
    data["spellings"] = list(_SPELLINGS.items())
    script = _asset("detail.js") + _asset("table.js")
    template = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined).from_string(_asset("page.html"))
    page = template.render(
        sides=sides,
        metrics=metrics,
        spellings=_SPELLINGS,
        verdict=verdict,
        measures={name: title for name, title in TITLES.items() if any(name in s["summary"]["answers"] for s in sides)},
        format_score=format_score,
        format_measure=format_measure,
        doubt_in_words=doubt_in_words,
        provenance_notes=provenance_notes,
        style=Markup(_asset("page.css")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=Markup(json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")),
    )
    return write_whole(out, page)
