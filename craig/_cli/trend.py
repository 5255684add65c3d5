"""`craig runs`. It loads neither Haystack, ragas nor a model."""

from argparse import Namespace
from itertools import pairwise
from pathlib import Path

from .._core.files import write_whole
from .._output.protection import check_outputs
from .._runs.settings import contrast, in_words
from .._runs.summary import estimates_in_words
from .._trend.listing import Listing, best_in_words, list_runs, metrics_of
from .._trend.page import mean_with_interval, size_of, trend_page, when
from .terminal import note, say, say_json, say_table, width

_MOST_SETTINGS = 12
_COLUMN = len("   (0.00 to 1.00)")


def _say_means(listing: Listing) -> None:
    """In as many tables as it takes to keep words and numbers whole."""
    runs = listing["runs"]
    names = ["! " * (run["yardstick_changed"] or run["testset_changed"]) + run["name"] for run in runs]
    columns = [("Made (UTC)", [when(run).replace(" ", "\n") for run in runs]), ("Rows", list(map(size_of, runs)))]
    for metric in metrics_of(listing):
        means = [mean_with_interval(run["metrics"].get(metric)).replace(" ", "\n", 1) for run in runs]
        columns.append((metric.replace("_", " "), means))
    beside = max(1, (width() - max(map(len, names), default=0)) // _COLUMN)
    starts = [0, *range(beside + 1, len(columns), beside)]  # date and rows are as wide as one score
    for start, end in pairwise([*starts, len(columns)]):
        header, cells = zip(("Run", names), *columns[start:end], strict=True)
        say_table(header, zip(*cells, strict=True))


def _say_listing(listing: Listing) -> None:
    runs = listing["runs"]
    _say_means(listing)
    say("Means, with their 95% intervals. A run marked ! cannot be compared with the one before it.\n", "dim")
    for place, run in enumerate(runs):
        if place or run["estimates"]:
            say(run["name"], "bold")
        if run["yardstick_changed"]:
            say(f"! The yardstick changed: {in_words(run['yardstick'])}", "red", 2)
        if run["testset_changed"]:
            say("! The questions or references changed.", "yellow", 2)
        for change in run["settings"][:_MOST_SETTINGS]:
            say(f"{change['setting']}: {' → '.join(contrast(change))}", indent=2)
        if more := len(run["settings"][_MOST_SETTINGS:]):
            say(f"And {more} more, which --json lists.", indent=2)
        if place and not run["settings"]:
            say("The same settings as the run before.", indent=2)
        for name, found in run["estimates"].items():
            say(estimates_in_words(name, found), "italic", 2)
    if listing["best"]:
        say(f"\n{best_in_words(listing['best'])}")


def run_runs(arguments: Namespace) -> int:
    folder = Path(arguments.folder)
    listing, runs = list_runs(folder)
    if arguments.out:
        check_outputs([arguments.out], runs)
        write_whole(arguments.out, trend_page(folder.resolve().name, listing))
    if arguments.json:
        say_json({**listing, "page": arguments.out})
    else:
        _say_listing(listing)
        if arguments.out:
            say(f"\nWrote {arguments.out}")
    for found in listing["unreadable"]:
        note(f"Left out: {found['problem']}")
    return 0
