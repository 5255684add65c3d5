"""The fields of a test set, and the column names that people give them."""

import difflib
import functools
import re
from collections.abc import Collection, Iterable, Mapping

from .._text.words import normalised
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
    "reference_documents": ("referencedocuments", "referencedocument", "referenzdokumente", "referenzdokument"),
    "reference_contexts": ("referencecontexts", "referencecontext", "referenzkontexte", "referenzkontext"),
    "model_drafted": ("modeldrafted",),
    "unanswerable": ("unanswerable", "unbeantwortbar"),
    "groups": ("groups", "gruppen"),
    "forbidden": ("forbidden", "verboten"),
    "history": ("history", "verlauf"),
    "conversation": ("conversation", "conversationid", "gespräch", "gespraech", "konversation"),
    "id": ("id",),
}
FIELD_OF = {name: field for field, names in _NAMES.items() for name in names}
# DeepEval's and Langfuse's names. Each counts only in a file that has no other column for its field.
BORROWED = {
    "input": "user_input",
    "expectedoutput": "reference",
    "actualoutput": "response",
    "retrievalcontext": "retrieved_contexts",
}
_LIKE_A_REFERENCE = re.compile(
    r"\b(expect|referen|erwart|muster|(ground ?)?truths?\b|gold|ideal|solution|l(ö|oe)sung|(ref|gt|soll)$|answer ?key"
    r"|(correct|true|right|target|desired|ref|gt|richtige|korrekte|soll) ?(answer|output|response|antwort))"
)
_ABOUT_A_REFERENCE = re.compile(
    r"context|kontext|chunk|passage|do[ck]ument|source|quelle|score|label|preference"
    r"|\b(id|nr|no|number|url|link|doc|file|page|seite|tool|media|date|count)s?\b"
)
_LIKE_AN_ANSWER = re.compile(r"(answers?|antwort(en)?|outputs?|\bresponses?|\btarget|\bcompletion)$")


@functools.lru_cache(maxsize=1024)
def normal(header: str) -> str:
    return re.sub(r"[\W_]+", "", normalised("NFKC", header).casefold())


def looks_like_reference(header: str, *, loosely: bool) -> bool:
    """`loosely` also takes a name that may as well mean a chatbot's answer."""
    key = header.rpartition(".")[2] if re.search(r"\.[^\W\d]", header) else header
    words = " ".join(re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", key).casefold()))
    misspelt = difflib.get_close_matches(normal(key), _NAMES["reference"], cutoff=0.85)
    like = _LIKE_A_REFERENCE.search(words) or misspelt or (loosely and _LIKE_AN_ANSWER.search(words))
    return bool(like) and not _ABOUT_A_REFERENCE.search(words)


class Columns:
    """Finds the field of a header. `chosen` maps fields to headers, and wins over the usual names."""

    def __init__(self, chosen: dict[str, str] | None = None) -> None:
        self.chosen: dict[str, str] = {}
        for field, header in (chosen or {}).items():
            if normal(field) not in FIELD_OF and normal(header) in FIELD_OF:  # written the other way round
                field, header = header, field
            self.chosen[FIELD_OF.get(normal(field)) or one_of("field for --column", field, _NAMES)] = header
        self._by_header = {normal(header): field for field, header in self.chosen.items()}

    def field(self, header: str) -> str | None:
        name = normal(header)
        usual = FIELD_OF.get(name)
        return self._by_header.get(name) or (None if usual in self.chosen else usual)

    def fields(self, headers: Collection[str]) -> dict[str, str | None]:
        """The field of each of a file's headers."""
        found = {header: self.field(header) for header in headers}
        names = {normal(header) for header in headers}
        outputs = "actualoutput" in names or ("expectedoutput" in names and "response" not in found.values())
        deepeval = "retrievalcontext" in names or (outputs and self.asks_in_input(headers))
        if deepeval and "context" not in self._by_header:
            # DeepEval's `context` is what should have been retrieved.
            found |= {header: None for header in headers if normal(header) == "context"}
        free = {name: field for name, field in BORROWED.items() if field not in (*found.values(), *self.chosen)}
        return {header: field or free.get(normal(header)) for header, field in found.items()}

    def asks_in_input(self, headers: Collection[str]) -> bool:
        """Whether the question stands in a column `input`, as in DeepEval's and Langfuse's files."""
        others = [header for header in headers if normal(header) != "input"]
        return len(others) < len(headers) and self.header_rank(others) < 2 and self._holder() == "input"

    def _holder(self) -> str:
        """The column that holds the question where none is named for it: `data`, for --column user_input=data.text."""
        return normal(self.chosen.get("user_input", "input").partition(".")[0])

    def header_rank(self, cells: Iterable[object]) -> int:
        """2 where a cell names the question column, 1 where one may hold the question, and else 0."""
        names = [cell for cell in cells if isinstance(cell, str) and len(cell) < 200]
        if any(self.field(name) == "user_input" for name in names):
            return 2
        return int(any(normal(name) == self._holder() for name in names))

    def surest(self, tables: Mapping[str, Iterable[Iterable[object]]]) -> list[str]:
        """Of several tables, those whose rows name a question column most plainly."""
        ranks = {name: max(map(self.header_rank, rows), default=0) for name, rows in tables.items()}
        best = max([1, *ranks.values()])
        return [name for name, rank in ranks.items() if rank == best]

    def no_question_column(self, where: str, seen: Iterable[object]) -> InputError:
        found = ", ".join(repr(str(cell)[:40]) for cell in list(seen)[:12])
        wanted = f"'{self.chosen['user_input']}'" if "user_input" in self.chosen else "user_input, question or Frage"
        return InputError(
            f"{where} has no question column ({wanted}); it has {found or 'nothing'}. "
            "Rename the column, or add --column user_input=HEADER (in Python, columns={'user_input': HEADER})."
        )
