"""The trend as an offline page: one chart for each score, whose line breaks where runs cannot be compared."""

import itertools
from typing import Any

from haystack_integrations.components.craig.records import format_score

from .._output.pages import render
from .._runs.summary import MetricSummary
from .listing import Entry, Listing, best_in_words, metrics_of, stretches

_WIDTH, _HEIGHT, _MOST_LABELS = 360, 150, 12


def mean_with_interval(found: MetricSummary | None) -> str:
    if not found or found["mean"] is None:
        return "-"
    ends = f" ({' to '.join(map(format_score, found['interval']))})" if found["interval"] else ""
    return format_score(found["mean"]) + ends


def size_of(entry: Entry) -> str:
    """The rows, and what is amiss with them."""
    expected = entry["expected_rows"] or 0
    rows = f"{entry['rows']} of {expected}" if entry["rows"] < expected else str(entry["rows"])
    return rows + (f", {entry['failed_rows']} failed" if entry["failed_rows"] else "")


def when(entry: Entry) -> str:
    return (entry["created"] or "-")[:16].replace("T", " ")


def _chart(runs: list[Entry], metric: str) -> dict[str, Any]:
    step = _WIDTH / len(runs)
    points: list[dict[str, Any]] = [
        {
            "x": round((place + 0.5) * step, 1),
            "y": round(_HEIGHT * (1 - mean), 1),
            "ends": [round(_HEIGHT * (1 - end), 1) for end in found["interval"] or (mean, mean)],
            "title": f"{run['name']}: {mean_with_interval(found)}" + f", rows: {size_of(run)}" * (not run["is_whole"]),
            "stretch": stretch,
            "is_whole": run["is_whole"],
        }
        for place, (run, stretch) in enumerate(zip(runs, stretches(runs), strict=True))
        if (found := run["metrics"].get(metric)) and (mean := found["mean"]) is not None
    ]
    lines = itertools.groupby((point for point in points if point["is_whole"]), lambda point: point["stretch"])
    return {
        "metric": metric,
        "points": points,
        "lines": [" ".join(f"{p['x']},{p['y']}" for p in on) for _, on in lines],
    }


def trend_page(name: str, listing: Listing) -> str:
    runs, metrics = listing["runs"], metrics_of(listing)
    return render(
        "_trend",
        name=name,
        runs=runs,
        best=listing["best"],
        best_in_words=best_in_words,
        unreadable=listing["unreadable"],
        metrics=metrics,
        charts=[_chart(runs, metric) for metric in metrics],
        width=_WIDTH,
        height=_HEIGHT,
        step=_WIDTH / len(runs),
        every=-(-len(runs) // _MOST_LABELS),
        mean_with_interval=mean_with_interval,
        size_of=size_of,
        when=when,
    )
