"""The fields of a test set, and the column names that people give them."""

import re
import unicodedata
from collections.abc import Iterable

from ..checks import one_of
from ..errors import InputError

_NAMES = {
    "user_input": ("userinput", "question", "frage", "query"),
    "reference": (
        "reference",
        "groundtruth",
        "groundtruths",
        "referenz",
        "referenceanswer",
        "expectedanswer",
        "referenzantwort",
    ),
    "response": ("response", "answer", "antwort"),
    "retrieved_contexts": ("retrievedcontexts", "retrievedcontext", "contexts", "context", "kontext", "kontexte"),
    "unanswerable": ("unanswerable", "unbeantwortbar"),
    "history": ("history", "verlauf"),
    "id": ("id",),
}
_FIELD_OF = {name: field for field, names in _NAMES.items() for name in names}


def normal(header: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", header).casefold())


class Columns:
    """Finds the field of a header. `chosen` maps fields to headers, and wins over the usual names."""

    def __init__(self, chosen: dict[str, str] | None = None) -> None:
        self.chosen: dict[str, str] = {}
        for field, header in (chosen or {}).items():
            if normal(field) not in _FIELD_OF and normal(header) in _FIELD_OF:  # written the other way round
                field, header = header, field
            self.chosen[_FIELD_OF.get(normal(field)) or one_of("field for --column", field, _NAMES)] = header
        self._by_header = {normal(header): field for field, header in self.chosen.items()}

    def field(self, header: str) -> str | None:
        name = normal(header)
        usual = _FIELD_OF.get(name)
        return self._by_header.get(name) or (None if usual in self.chosen else usual)

    def is_header(self, cells: Iterable[object]) -> bool:
        return any(isinstance(cell, str) and len(cell) < 200 and self.field(cell) == "user_input" for cell in cells)

    def no_question_column(self, where: str, seen: Iterable[object]) -> InputError:
        found = ", ".join(repr(str(cell)[:40]) for cell in list(seen)[:12])
        wanted = f"'{self.chosen['user_input']}'" if "user_input" in self.chosen else "user_input, question or Frage"
        return InputError(
            f"{where} has no question column ({wanted}); it has {found or 'nothing'}. "
            "Rename the column, or add --column user_input=HEADER."
        )
