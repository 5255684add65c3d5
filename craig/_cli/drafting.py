"""`craig draft`."""

import contextlib
from argparse import Namespace

from .._draft.drafting import draft, dropped_in_words
from .._runs.doubt import counted
from .options import groups, load
from .terminal import note, progress_bar, say, say_json


def run_draft(arguments: Namespace) -> int:
    how = {name: getattr(arguments, name) for name in ("count", "seed", "unanswerable", "from_run", "concurrency")}
    with contextlib.closing(load(arguments, "rag")) as pipeline, progress_bar("Rows") as bar:
        summary = draft(pipeline, arguments.out, **how, groups=groups(arguments), progress=bar)
    if arguments.json:
        say_json(summary)
    else:
        rows, documents = counted(summary["rows"], "model-drafted row"), counted(summary["documents"], "document")
        say(f"Wrote {rows} to {summary['file']}, from {documents}. Unanswerable: {summary['unanswerable']}.")
        if summary["disliked"]:
            say(f"Rated down by users: {summary['disliked']}. These come first, and their column feedback says why.")
        say(f"Dropped {counted(sum(summary['dropped'].values()), 'draft')}.")
        for reason in dropped_in_words(summary["dropped"]):
            say(reason, indent=2)
        say("Read the rows, correct or delete what is wrong, and clear model_drafted where you have checked one.")
    if arguments.from_run:
        note("These sources are what today's index and search give. An unanswerable row may be one that they missed.")
    if summary["rows"] < summary["asked_for"]:
        cause = "The run gave" if arguments.from_run else "These manuals and this model gave"
        note(f"{cause} only {summary['rows']} of the {summary['asked_for']} rows that were asked for.")
    return 0
