"""Building the report: one HTML file with its data, style and script inside."""

import base64
import contextlib
import gc
import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import Record, score_statuses

from .._core.files import write_whole
from .._gate.comparing import with_reviews
from .._gate.decision import Rules, decide
from .._gate.formats import review_tables, score_tables, sensitivity
from .._gate.pairing import pair
from .._output.pages import asset, render
from .._output.protection import check_outputs
from .._reviews.applying import ReviewedRun, apply_reviews
from .._reviews.file import FORMAT_VERSION, Files, Withdrawal, answer_digest, run_id, withdrawn_in
from .._reviews.outcome import Outcome
from .._reviews.rescoring import Rescorer
from .._reviews.sharing import side_by_side
from .._runs.answers import TITLES, format_measure
from .._runs.doubt import doubt_in_words, unsure_in
from .._runs.feedback import feedback_on
from .._runs.folder import LoadedRun, Run, load_run, shown_metrics
from .._runs.log_folders import runs_of
from .._runs.provenance import nothing_retrieved, provenance_notes
from .._runs.settings import differences, flatten, foremost, settings_of_run
from .._runs.summary import estimates_in_words
from .._runs.variation import variation_in_words
from .gaps import topics
from .headline import how_firm, in_plain_words
from .packing import packed
from .pivotal import Flip, pivotal
from .ratings import rated
from .rows import RowData, in_threads

_BINS = 10
_SPELLINGS = {"mrr": "MRR", "ndcg": "NDCG"}
_SCRIPTS = (
    "base.js",
    "formulas.js",
    "store.js",
    "review.js",
    "correct.js",
    "detail.js",
    "export.js",
    "table.js",
    "view.js",
    "load.js",
)


def _histograms(records: list[Record | None]) -> dict[str, list[float]]:
    """The share of scored rows in each tenth of the scale."""
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * _BINS)
    for record in filter(None, records):
        for name, (_, value) in score_statuses(record).items():
            if value is not None:
                counts[name][min(_BINS - 1, int(value * _BINS))] += 1
    return {name: [count / sum(bins) for count in bins] for name, bins in counts.items()}


def _verdict(
    judged: Sequence[Run], runs: Sequence[Run], rows: list[list[Record | None]], outcome: Outcome | None, rules: Rules
) -> tuple[dict[str, Any], list[Flip]]:
    """And the verdicts that could turn it."""
    try:
        pairs, left_out = pair(*runs, same_judge=rules.same_judge)
        result = decide(runs[0], runs[1], pairs, left_out, rules)
    except InputError as error:  # the rows are still worth seeing side by side
        notes = outcome.notes() if outcome else []
        return {"verdict": "cannot be compared", "plainly": str(error), "metric": "overall", "notes": notes}, []
    search = pivotal(runs, rows, pairs, result, rules)
    return {
        "verdict": result.verdict,
        "plainly": in_plain_words(result, rules),
        "firmness": how_firm(search),
        "metric": result.metric,
        "reasons": result.reasons,
        "notes": (with_reviews(result, outcome, judged, rules) if outcome else result).notes,
        "tables": score_tables(result),
        "sensitivity": sensitivity(result),
    }, search.marked


def _for_scripts(run: ReviewedRun) -> dict[str, Any]:
    rescorer = Rescorer.of(run.info)
    return {
        "name": run.path.resolve().name,
        "id": run_id(run),
        "weights": rescorer.weights,
        "factuality": rescorer.factuality,
        "factual_weight": rescorer.factual_weight,
        "corrections": [correction for said in run.corrections.values() for correction in said],
    }


def _withdrawn(reviews: Files | None, runs: Sequence[Run]) -> list[Withdrawal]:
    """Without the words of those that are about other runs."""
    entries = withdrawn_in(reviews)
    answers = {answer_digest(record) for run in runs if entries for record in run.records()}
    return [entry if "was" in entry and entry["was"]["answer"] in answers else {"id": entry["id"]} for entry in entries]


@contextlib.contextmanager
def _without_collections() -> Iterator[None]:
    """The garbage collector would walk all records again and again, and find no cycle among them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.enable() if was_on else None


@_without_collections()
def report(
    run: str | Path | Run,
    candidate: str | Path | Run | None = None,
    *,
    out: str | Path,
    reviews: Files | None = None,
    **gate_options: Any,
) -> Path:
    """Write a page about one run, or about two side by side with the gate's verdict. Returns its path.

    :param reviews: Files of corrections, saved from an earlier report. The scores are recomputed with them.
    """
    rules, folders = Rules(**gate_options), [load_run(each) for each in (run, candidate) if each is not None]
    check_outputs([out], folders, reviews)
    judged = [LoadedRun(each.path, each.info, list(each.records())) for each in folders]
    runs, outcome = apply_reviews(judged, reviews or ())
    as_judged = in_threads(side_by_side(judged))
    rows = [
        [record and each.corrected.get(record["id"], record) for each, record in zip(runs, records, strict=True)]
        for records in as_judged
    ]
    verdict, marked = _verdict(judged, runs, rows, outcome if reviews else None, rules) if runs[1:] else (None, [])
    sides: list[dict[str, Any]] = [
        {
            "name": each.path.resolve().name,
            "info": each.info,
            "summary": each.summary(),
            "histograms": _histograms([row[side] for row in rows]),
            "yardstick": flatten(each.info["yardstick"]),
            "corrected": {
                name
                for found in outcome.changed
                if found["run"] == str(each.path)
                for name in (found["metric"], "overall")
            },
        }
        for side, each in enumerate(runs)
    ]
    named = [name for each, side in zip(runs, sides, strict=True) for name in shown_metrics(each, side["summary"])]
    metrics = sorted(dict.fromkeys(named or ["overall"]), key=lambda name: name != "overall")
    gaps = topics((row[-1] for row in rows), Rescorer.of(runs[-1].info).thresholds["context_recall"])
    ids = {record["id"] for each in judged for record in each.records()}
    feedback, rated_elsewhere = feedback_on([each.path for each in judged], ids)
    data, packs = packed(
        RowData(runs, marked, feedback).rows(as_judged, rows),
        total=len(rows),
        runs=list(map(_for_scripts, runs)),
        reviews_format=FORMAT_VERSION,
        withdrawn=_withdrawn(reviews, judged),
        metrics=metrics,
        estimated=list(dict.fromkeys(name for side in sides for name in side["summary"]["estimates"])),
        has_doubt=any(unsure_in(record) for row in (*as_judged, *rows) for record in row if record),
        deciding=verdict["metric"] if verdict else "overall",
        spellings=list(_SPELLINGS.items()),
        topics=[{"title": topic["questions"][0][0], "rows": topic["rows"]} for topic in gaps["topics"]],
    )
    script = "".join(asset("_report", name) for name in _SCRIPTS)
    page = render(
        "_report",
        sides=sides,
        metrics=metrics,
        spellings=_SPELLINGS,
        verdict=verdict,
        settings=foremost(differences(*map(settings_of_run, runs))) if verdict else [],
        review_notes=outcome.notes() if reviews and not verdict else [],
        review_tables=review_tables(outcome),
        conflicts=len(outcome.conflicts),
        gaps=gaps,
        ratings=rated((row[-1] for row in as_judged), feedback) | {"elsewhere": rated_elsewhere},
        later_runs=[] if verdict else [each.path.name for each in runs_of(folders[0].path)[1:]],
        measures={name: title for name, title in TITLES.items() if any(name in s["summary"]["answers"] for s in sides)},
        format_measure=format_measure,
        doubt_in_words=doubt_in_words,
        estimates_in_words=estimates_in_words,
        nothing_retrieved=nothing_retrieved,
        provenance_notes=provenance_notes,
        variation_in_words=variation_in_words,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=data,
        packs=packs,
    )
    return write_whole(out, page)
