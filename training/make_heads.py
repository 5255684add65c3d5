"""Makes the built-in judge's heads, and prints how they do on documents and on whole sets that were left out.

The model's states are kept in `.craig/benchmarks`, so the script resumes where it stopped, and reads only new examples.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from benchmarks.common import arguments, keep_model_outputs, show
from benchmarks.figures import doubt, new_words
from craig._calibrate.agreement import auc
from haystack_integrations.components.craig import BuiltinJudge, JudgeTask
from haystack_integrations.components.craig._core.digest import digest
from haystack_integrations.components.craig._core.loop import wait
from haystack_integrations.components.craig.judges.builtin._heads import SHIPPED, Head, Heads
from haystack_integrations.components.craig.judges.builtin._support import DOUBT_OF_A_HEAD
from haystack_integrations.components.craig.models.local._hub import locate
from haystack_integrations.components.craig.models.local._states import States
from training.examples import Example, Sources
from training.fitting import Regressions, joined

FOLDS = 5
RIDGES = {"support": 0.7, "reference": 0.3, "contradiction": 0.3, "facts": 0.1}


class Read(NamedTuple):
    source: str
    example: Example
    states: States
    entailment: list[float]


async def read(source: str, examples: list[Example], judge: BuiltinJudge) -> list[Read]:
    found = {one: given async for one, *given in judge._models.inputs([e.asked for e in examples], JudgeTask(""))}
    return [Read(source, example, *found[example.asked]) for example in examples]


def token_labels(example: Example, tokenizer: Tokenizer) -> np.ndarray:
    """A token after a wrong one has seen it, so it teaches nothing unless it is wrong too."""
    places = tokenizer.encode(example.asked.branch.statement, add_special_tokens=False).offsets
    wrong = np.array([any(start < b and a < end for a, b in example.wrong_parts) for start, end in places])
    is_known = wrong | (wrong.cumsum() == 0) if example.holds or wrong.any() else wrong
    return np.where(is_known, ~wrong, np.nan)


def fit(name: str, found: list[Read], tokenizer: Tokenizer, *, by_set: bool) -> Head:
    sets, examples = np.array([each.source for each in found]), [each.example for each in found]
    holds = np.array([example.contradicted if name == "contradiction" else example.holds for example in examples])
    tokens = [token_labels(example, tokenizer) for example in examples] if name == "support" else None
    regressions = Regressions([each.states for each in found], holds, tokens, RIDGES[name])
    predictions, parts = regressions.left_out(np.array([int(digest(e.document), 16) % FOLDS for e in examples]))
    entailments = np.array([each.entailment for each in found])
    model, head = joined(np.hstack([predictions, entailments]), holds, parts)
    odds = model.decision_function(np.hstack([predictions, entailments]))
    columns = {
        "documents_left_out": odds,
        "states_alone": predictions @ model.coef_[0, :2],
        "length": np.array([-len(example.asked.branch.statement.split()) for example in examples]),
        "new_words": np.array(
            [-new_words(e.asked.branch.statement, e.asked.text, e.asked.branch.lead) for e in examples]
        ),
    }
    if by_set:
        columns["set_left_out"] = model.decision_function(np.hstack([regressions.left_out(sets)[0], entailments]))
    for source in (*dict.fromkeys(sets.tolist()), "all"):
        rows = (sets == source) | (source == "all")
        figures = doubt(odds[rows], holds[rows], np.abs(odds[rows]) < DOUBT_OF_A_HEAD)
        if len(set(holds[rows])) > 1:
            figures |= {f"auc_{key}": auc(x[rows], holds[rows]) for key, x in columns.items()}
        show(f"{name}, {source}", **figures)
    return head


def main(data: Path, by_set: bool) -> None:
    keep_model_outputs(judge := BuiltinJudge())
    tokenizer, heads = Tokenizer.from_file(str(locate(judge.model) / "tokenizer.json")), {}
    for name, sources in Sources(data, judge._models.embed).by_head().items():
        found = [each for source, examples in sources.items() for each in wait(read(source, [*examples()], judge))]
        heads[name] = fit(name, found, tokenizer, by_set=by_set)
        if name == "reference":
            lacking = [each for each in found if not each.example.holds and each.example.contradicted is not None]
            rows = heads[name], fit("contradiction", lacking, tokenizer, by_set=by_set)
            heads[name] = Head(*map(np.concatenate, zip(*(vars(row).values() for row in rows), strict=True)))
    SHIPPED.write_bytes(Heads(**heads).to_bytes())


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--by-set", action="store_true", help="also leave out each whole set, which takes longer")
    main(**vars(parser.parse_args()))
