"""What the reading model is asked. The thresholds in `_fit.py` hold for these very words.

The prompts are English for text in any language. What several of them share comes first, so that it is read once.
"""

from dataclasses import dataclass

from haystack.dataclasses import ChatMessage


@dataclass(frozen=True)
class Prompt:
    """An instruction with its examples, and the replies of one token to choose from."""

    instruction: str
    examples: tuple[tuple[str, str], ...] = ()
    options: tuple[str, ...] = ("Yes", "No")

    def messages(self, text: str) -> list[ChatMessage]:
        shown = [(ChatMessage.from_user(asked), ChatMessage.from_assistant(said)) for asked, said in self.examples]
        return [ChatMessage.from_system(self.instruction), *sum(shown, ()), ChatMessage.from_user(text)]


CHECK = Prompt("You are a careful fact checker. Reply only Yes or No.")
IS_TRUE = "Passage:\n{passage}\n\nStatement: {statement}\n\nAccording to the passage, is the statement true?"
IS_RIGHT_ANSWER = (
    "Passage:\n{passage}\n\nQuestion: {question}\nAnswer: {statement}\n\n"
    "According to the passage, is the answer correct?"
)
YES_OR_NO = "Passage:\n{passage}\n\nQuestion: {question}\n\nAnswer the question from the passage."
SETTLES_IT = "Passage:\n{passage}\n\nQuestion: {question}\n\nDoes the passage address this question?"
ANSWERS_IT = "Passage:\n{passage}\n\nQuestion: {question}\n\nCan this question be answered from the passage?"
DECLINES_IT = "Question: {question}\nReply: {reply}\n\nIs the reply about the very thing that the question asks?"

COMPARE = Prompt(
    "You compare a candidate answer with the gold answer to a question. Other wording, more or less detail and "
    "another format do not matter. Reply only Yes or No."
)
AGREES = (
    "Question: {question}\nGold answer: {reference}\nCandidate: {statement}\n"
    "Does the candidate agree with the gold answer?"
)

REPLY = "Question: {question}\nReply: {reply}"
ON_TOPIC = Prompt(
    "Does the reply deal with what the question asks? Whether it is true does not matter. Reply only Yes or No.",
    (
        ("Question: What does the red lamp mean?\nReply: Something has jammed the tray.", "Yes"),
        ("Question: How long does delivery take?\nReply: Deliveries are made by a local courier.", "No"),
        ("Question: Darf ich den Akku selbst tauschen?\nReply: Das macht nur der Kundendienst.", "Yes"),
        ("Question: Wer genehmigt Überstunden?\nReply: 14 Tage", "No"),
        ("Question: Who wrote the policy?\nReply: Anna Berg", "Yes"),
    ),
)

KINDS = Prompt(
    "Classify a sentence from a chatbot's reply.\n"
    "A: a fact, answer, instruction or concrete advice about a product or the world\n"
    "B: only says that the chatbot does not know, or that its documents do not cover something\n"
    "C: only courtesy, small talk or a lead-in",
    (
        ("I couldn't find that in the manual.", "B"),
        ("The sensor cannot detect glass.", "A"),
        ("Gern helfe ich weiter!", "C"),
        ("Dazu steht nichts in den Unterlagen, aber starten Sie den Router neu.", "A"),
        ("Der Text nennt die Lieferzeit nicht.", "B"),
        ("The invoice does not show the tax.", "A"),
        ("Here are the details.", "C"),
        ("Niemals.", "A"),
        ("The sources say nothing about the cost.", "B"),
        ("Feel free to use the side entrance.", "A"),
        ("Do you need anything else? Support can help too.", "C"),
        ("Schwer zu sagen.", "B"),
    ),
    ("A", "B", "C"),
)

# An instruction in the answer's own language is what keeps a small model in it.
WRITE_QUESTION = {
    "en": "Write one short question that the user's text answers, in the language of the text. Write nothing else.",
    "de": "Schreibe auf Deutsch eine kurze Frage, die der Text des Nutzers beantwortet. Schreibe nur die Frage.",
}
