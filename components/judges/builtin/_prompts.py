"""What the reading model is asked. The heads were trained on its states after these very words.

The prompts are English for text in any language. What several of them share comes first, so that it is read once.
"""

from dataclasses import dataclass, field

from haystack.dataclasses import ChatMessage

from ...models.local._states import Branch


@dataclass(frozen=True)
class Prompt:
    """An instruction with its examples, and the replies of one token to choose from."""

    instruction: str
    examples: tuple[tuple[str, str], ...] = ()
    options: tuple[str, ...] = ("Yes", "No")

    def messages(self, text: str) -> list[ChatMessage]:
        shown = [(ChatMessage.from_user(asked), ChatMessage.from_assistant(said)) for asked, said in self.examples]
        return [ChatMessage.from_system(self.instruction), *sum(shown, ()), ChatMessage.from_user(text)]


@dataclass(frozen=True)
class Asked:
    """One statement about a text."""

    prompt: Prompt
    text: str
    branch: Branch
    pair: tuple[str, str] | None = field(default=None, repr=False)  # what the entailment model reads of it

    @property
    def in_full(self) -> str:
        return self.text + "".join(self.branch)


_LONGEST_QUESTION = 300  # characters
_WORDS_OF_A_PHRASE = 4  # without its question, "600 seconds" follows from any text that has it

SUPPORT = Prompt(
    "You check answers against a passage. An answer is correct only if the passage supports every detail of it. "
    "Other wording or another language does not matter. Reply only Yes or No.",
    (
        (
            "Passage:\nThe pump runs for 90 minutes and the fan for 10. The operator starts both, and the foreman "
            "signs the log.\n\nQuestion: How long does the pump run?\nAnswer: It keeps going for an hour and a half."
            "\nCorrect?",
            "Yes",
        ),
        ("Question: Who signs the log?\nAnswer: The operator signs the log.\nCorrect?", "No"),
        ("Question: Wie lange läuft der Lüfter?\nAnswer: Zehn Minuten\nCorrect?", "Yes"),
        ("Question: Who starts the fan?\nAnswer: The operator starts it, to prevent overheating.\nCorrect?", "No"),
    ),
)
REFERENCE = Prompt(
    "You check whether a reply to a question states an expected fact. Other wording, more detail or another language "
    "does not matter. Reply only Yes or No.",
    (
        ("Question: How long does the pump run?\nReply: An hour and a half.\nExpected: 90 minutes\nStated?", "Yes"),
        ("Question: Who signs the log?\nReply: The operator signs it.\nExpected: The foreman\nStated?", "No"),
        (
            "Question: Wie starte ich den Lüfter?\nReply: Öffnen Sie die Klappe. Danach drücken Sie auf Start.\n"
            "Expected: Klappe aufmachen\nStated?",
            "Yes",
        ),
        ("Expected: und zehn Sekunden warten.\nStated?", "No"),
    ),
)
FACTS = Prompt("You split a sentence into its separate facts or steps. Say whether its last part is a new one.")


def is_supported(passage: str, premise: str, question: str, statement: str) -> Asked:
    asked = question[-_LONGEST_QUESTION:]
    lead = f"\n\nQuestion: {asked}\nAnswer:"
    claim = f"{asked} {statement}" if len(statement.split()) <= _WORDS_OF_A_PHRASE else statement
    return Asked(SUPPORT, f"Passage:\n{passage}", Branch(lead, f" {statement}", "\nCorrect?"), (premise, claim))


def is_stated(reply: str, question: str, fact: str) -> Asked:
    text = f"Question: {question[-_LONGEST_QUESTION:]}\nReply: {reply}"
    return Asked(REFERENCE, text, Branch("\nExpected:", f" {fact}", "\nStated?"))


def is_new_fact(before: str, part: str) -> Asked:
    return Asked(FACTS, "Sentence:", Branch(f" {before}", f" {part}", "\nNew fact?"))


CHECK = Prompt("You are a careful fact checker. Reply only Yes or No.")
IS_TRUE = "Passage:\n{passage}\n\nStatement: {statement}\n\nAccording to the passage, is the statement true?"
ANSWERS_IT = "Passage:\n{passage}\n\nQuestion: {question}\n\nCan this question be answered from the passage?"
DECLINES_IT = "Question: {question}\nReply: {reply}\n\nIs the reply about the very thing that the question asks?"

CONTRADICTS = "{text}\nExpected:{fact}\n\nDoes the reply contradict what is expected?"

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
