"""What people's corrections came to: what changed, and where they disagree."""

from dataclasses import dataclass, field
from typing import TypedDict

from haystack_integrations.components.craig.records import Record

from .._runs.doubt import counted
from .._runs.folder import Run
from .._runs.settings import brief
from .file import Correction


class _Row(TypedDict):
    run: str
    id: str
    user_input: str


class ChangedScore(_Row):
    metric: str
    judge: float | None
    corrected: float | None  # None where it rests on a reference that was corrected
    by: list[str]


class Conflict(TypedDict):
    run: str | None  # None for a reference, which the runs share
    id: str
    user_input: str
    about: str
    opinions: list[str]


class Remark(_Row):
    by: str
    note: str


def _conflict(run: Run | None, said: list[Correction], about: str, opinions: list[str]) -> Conflict:
    told = [f"{correction['by']}: {opinion}" for correction, opinion in zip(said, opinions, strict=True)]
    return {
        "run": str(run.path) if run else None,
        "id": said[0]["row"],
        "user_input": said[0]["question"],
        "about": about,
        "opinions": list(dict.fromkeys(told)),
    }


@dataclass
class Outcome:
    flipped: int = 0  # verdicts
    confirmed: int = 0
    references: int = 0
    changed: list[ChangedScore] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    def settle_verdict(self, run: Run, said: list[Correction]) -> int | None:
        """What all say, or None."""
        first = said[0]
        if any(correction["verdict"] != first["verdict"] for correction in said):
            opinions = ["it holds" if correction["verdict"] else "it does not hold" for correction in said]
            self.conflicts.append(_conflict(run, said, f"{first['metric']}: {first['statement']}", opinions))
            return None
        self.flipped += first["verdict"] != first["judge"]
        self.confirmed += first["verdict"] == first["judge"]
        return first["verdict"]

    def settle_reference(self, said: list[Correction], originals: list[str]) -> str | None:
        """The new reference that all give, or None. The question's rows may spell the original in several ways."""
        texts = [" ".join(correction["reference"].split()) for correction in said]
        if len(set(texts)) > 1:
            self.conflicts.append(_conflict(None, said, "the reference", texts))
            return None
        is_new = texts[0] not in (" ".join(text.split()) for text in originals)
        self.references += is_new
        return said[0]["reference"] if is_new else None

    def add_row(self, run: Run, judged: Record, corrected: Record, said: list[Correction]) -> None:
        row = _Row(run=str(run.path), id=judged["id"], user_input=judged["user_input"])
        for metric, old in judged["scores"].items():
            if (new := corrected["scores"][metric]) != old:
                by = {c["by"] for c in said if c.get("metric") == metric or (new is None and "reference" in c)}
                self.changed.append({**row, "metric": metric, "judge": old, "corrected": new, "by": sorted(by)})
        self.remarks += [{**row, "by": c["by"], "note": c["note"]} for c in said if "note" in c]

    def notes(self) -> list[str]:
        """For the top of a result."""
        told = [
            f"People's corrections are applied: {counted(self.flipped, 'verdict')} flipped, "
            f"{self.confirmed} confirmed, and {counted(self.references, 'reference')} corrected."
        ]
        if self.references:
            told.append(
                "Scores that rest on a corrected reference are left out. To get them, judge each run again: "
                "`craig score RUN --reviews FILE --out NEW`."
            )
        if self.conflicts:
            told.append(
                f"The reviews conflict in {counted(len(self.conflicts), 'place')}, such as "
                f"'{brief(self.conflicts[0]['user_input'])}'. There the run's own verdict or reference stands."
            )
        return told
