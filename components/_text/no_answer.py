"""The fixed sentences that stand for "there is no answer". Any other wording is for a judge to read."""

from .words import question_key

NO_ANSWER = {
    "en": "The documents do not contain an answer to this question.",
    "de": "Die Dokumente enthalten keine Antwort auf diese Frage.",
}
_FIXED = {
    question_key(sentence)
    for sentence in (
        *NO_ANSWER.values(),  # what our generator is told to reply
        "The documents do not contain an answer.",  # what our docs tell users to write as a reference
        "Die Dokumente enthalten keine Antwort.",
        "The answer to given question is not present in context",  # what ragas writes into its test sets
    )
}


def is_no_answer(sentence: str) -> bool:
    return question_key(sentence) in _FIXED
