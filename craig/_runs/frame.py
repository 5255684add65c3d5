"""A run as a table of pandas, which is imported only here."""

from collections.abc import Iterable
from typing import Any

from haystack_integrations.components.craig.diagnosis import codes_of
from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import Record, score_statuses

from .._core.row_records import tag_values
from .doubt import unsure_in
from .summary import overall_last

_TEXTS = ("id", "user_input", "reference", "response", "retrieved_contexts")
_WHERE_USED = ("conversation", "turn", "repeat", "groups", "leak", "error")


def data_frame(records: Iterable[Record]) -> Any:
    try:
        import pandas
    except ImportError:
        raise InputError("to_pandas needs pandas. Install it, as with `pip install pandas`.") from None
    texts, scores, found, tags = [], [], [], []
    for record in records:
        texts.append({name: record.get(name) for name in _TEXTS})
        scores.append({name: value for name, (_, value) in score_statuses(record).items()})
        found.append(
            {f"estimated_{name}": value for name, value in record.get("estimates", {}).items()}
            | {"diagnosis": ", ".join(codes_of(record)), "unsure_verdicts": unsure_in(record)}
            | {
                "seconds": sum(
                    used.get("seconds", 0) for stage, used in record["usage"].items() if stage != "evaluator"
                )
            }
            | {name: value for name, value in record.items() if name in _WHERE_USED}
        )
        tags.append({name: tag_values(tag) or tag for name, tag in record.get("tags", {}).items()})
    metrics = overall_last(name for row in scores for name in row)
    parts = [pandas.DataFrame(texts), pandas.DataFrame(scores, columns=metrics, dtype=float), pandas.DataFrame(found)]
    table, tagged = pandas.concat(parts, axis=1), pandas.DataFrame(tags)
    if "conversation" in table and "conversation" in tagged:
        table["conversation"] = tagged.pop("conversation")
    return table.join(tagged.rename(columns=lambda name: f"tag_{name}" if name in table else name))
