"""Matching the rows of two runs by question."""

from collections import defaultdict

from haystack_integrations.components.craig.errors import InputError

from .._runs.doubt import counted
from .._runs.folder import Run
from .._runs.info import search_metrics_of
from .._runs.provenance import nothing_retrieved
from .._runs.settings import brief, has_unchecked_weights, in_words, is_about_server, yardstick_differences
from .questions import Question, Repeats, repeats_in

Pair = tuple[Question, Question]  # baseline and candidate
Questions = dict[tuple[str, ...], Repeats]  # by `pairing_key`


def worst_case(pairs: list[Pair], metric: str) -> list[tuple[Repeats, float, float]]:
    """A failed score counts as 1 in the baseline and 0 in the candidate, so it can only hold a change back."""
    values = [(before.parts[0], before.value(metric, 1.0), after.value(metric, 0.0)) for before, after in pairs]
    return [(question, old, new) for question, old, new in values if old is not None and new is not None]


def parts_of(pairs: list[Pair]) -> list[tuple[Repeats, Repeats]]:
    """One for each reference of each question."""
    return [both for before, after in pairs for both in zip(before.parts, after.parts, strict=True)]


def groups_of(pairs: list[Pair]) -> dict[str, list[Pair]]:
    """The answerable and the unanswerable questions, if there are both. A conversation may have turns in each."""
    groups: dict[str, list[Pair]] = {"answerable": [], "unanswerable": []}
    for found in pairs:
        parts = parts_of([found])
        flags = [old.unanswerable or new.unanswerable for old, new in parts]
        flags = flags if parts[0][0].is_turn else [any(flags)] * len(flags)
        for name, is_open in (("answerable", False), ("unanswerable", True)):
            if own := [both for both, flag in zip(parts, flags, strict=True) if flag == is_open]:
                groups[name].append((Question([old for old, _ in own]), Question([new for _, new in own])))
    return groups if all(groups.values()) else {}


def manuals_differ(baseline: Run, candidate: Run) -> bool:
    """False where a run does not record what was indexed."""
    first, second = ((run.info.get("index") or {}).get("contents") for run in (baseline, candidate))
    return bool(first and second and first != second)


def _corrected(before: Questions, after: Questions) -> list[str]:
    """Takes out the questions that both runs ask, but with another reference."""
    lone = [{key: key[0] for key in one.keys() - other.keys()} for one, other in ((before, after), (after, before))]
    asked_in_both = set(lone[0].values()) & set(lone[1].values())
    texts = {
        asked: questions.pop(key).text
        for questions, keys in zip((before, after), lone, strict=True)
        for key, asked in keys.items()
        if asked in asked_in_both
    }
    return sorted(texts.values())


def _check_yardsticks(baseline: Run, candidate: Run, again: str, *, same_judge: bool) -> list[str]:
    if not (changes := yardstick_differences(baseline, candidate)):
        unchecked = dict.fromkeys(str(run.path) for run in (baseline, candidate) if has_unchecked_weights(run))
        told = f"The judge of {' and '.join(unchecked)} is known by its address and name alone, and not by its weights."
        return [told] * bool(unchecked)
    if all(map(is_about_server, changes)):
        if same_judge:
            return [f"The judges are taken to be the same, as --same-judge says ({in_words(changes)})."]
        again += " If both judges are the very same model, add --same-judge (in Python, same_judge=True)."
    raise InputError(f"The runs were scored with different yardsticks ({in_words(changes)}). {again}")


def _by_question(pairs: list[tuple[Repeats, Repeats]]) -> list[Pair]:
    found: dict[tuple[str, ...], Pair] = defaultdict(lambda: (Question([]), Question([])))
    for both in pairs:
        for question, part in zip(found[both[0].unit], both, strict=True):
            question.parts.append(part)
    return list(found.values())


def pair(baseline: Run, candidate: Run, *, same_judge: bool = False) -> tuple[list[Pair], list[str]]:
    """The pairs, and notes on what was left out. Or an error that says why the runs cannot be compared."""
    if baseline.info.get("retrieval_only", False) != candidate.info.get("retrieval_only", False):
        raise InputError("Only one of the runs has answers. Make both with --retrieval-only, or both without it.")
    again = (
        f"Judge the baseline's answers again with the candidate's options: `craig score {baseline.path} --out "
        "NEW_BASELINE`."
    )
    notes = _check_yardsticks(baseline, candidate, again, same_judge=same_judge)
    before, after = repeats_in(baseline), repeats_in(candidate)
    notes += [
        nothing_retrieved(str(run.path))
        for run, questions in ((baseline, before), (candidate, after))
        if {found for question in questions.values() for found in question.searches} == {False}
    ]
    if manuals_differ(baseline, candidate) and (corrected := _corrected(before, after)):
        notes.append(
            f"Left out: {counted(len(corrected), 'question')} whose reference changed with the manuals, such as "
            f"'{brief(corrected[0])}'."
        )
    if unpaired := [(before | after)[key].text for key in sorted(before.keys() ^ after.keys())]:
        raise InputError(
            f"The runs differ in their questions or references, or in which are unanswerable ({len(unpaired)} have no "
            f"partner, such as '{brief(unpaired[0])}'). Run `craig eval` on the same test set for both."
        )
    pairs = [(before[key], after[key]) for key in before]
    searched, other_sources = search_metrics_of(baseline.info), 0
    for first, second in pairs:
        for name in first.excused | second.excused:
            first.values.pop(name, None)
            second.values.pop(name, None)
        if first.sources != second.sources or not (searched & first.values.keys() and searched & second.values.keys()):
            scored = [[question.values.pop(name, []) for name in searched] for question in (first, second)]
            other_sources += any(map(any, scored))
        if (odd := first.values.keys() ^ second.values.keys()) and not (first.failed or second.failed):
            run, row = (candidate, second) if min(odd) in first.values else (baseline, first)
            raise InputError(
                f"Only one run has {', '.join(sorted(odd))} for '{brief(first.text)}': the row '{row.id}' of "
                f"{run.path} has no {min(odd)}. If it was edited, restore it. {again}"
            )
    if chunkless := [found for found in pairs if any("no_chunks" in side.excused.values() for side in found)]:
        notes.append(
            f"The scores that need chunks leave out {counted(len(chunkless), 'question')} whose answer came with none."
        )
    uncited = [sum("no_citations" in question.excused.values() for question in run.values()) for run in (before, after)]
    if any(uncited):
        notes.append(
            "Citation support leaves out the questions whose answer cites nothing in either run. That is so for "
            f"{uncited[0]} in the baseline and {uncited[1]} in the candidate."
        )
    if other_sources:
        notes.append(
            f"Hit rate, MRR and nDCG leave out {counted(other_sources, 'question')} for which the runs do not name the "
            "same sources."
        )
    return _by_question(pairs), notes
