"""What the rephraser's model is asked. Unless a head has decided, it copies a message that needs no history."""

from haystack.dataclasses import ChatMessage

from .._text.words import language

Turns = list[tuple[str, str]]

_INSTRUCTION = """You prepare the last message of a conversation for a search engine that cannot see the conversation.
If the message names its own subject, copy it exactly. Users often change the topic.
Only if it points back, with a word such as "it" or by leaving its subject out, put in the subject of the latest \
exchange. Change no other word, and keep the language.
Never answer it. Reply with the message alone."""
# The user's earlier messages, the last answer, the last message, and its rewrite where it needs one.
_EXAMPLES = (
    (
        ("Which trains go to Rome?", "How do I descale the kettle?"),
        "Boil it with citric acid.",
        "How often should I do that?",
        "How often should I descale the kettle?",
    ),
    (("Who waters the roses?",), "The caretaker, on Mondays.", "Is it allowed to bring a dog into the museum?", None),
    (
        ("Wie pflege ich das Parkett?", "Was kostet die Jahreskarte?"),
        "Sie kostet 90 Euro.",
        "Und für Kinder?",
        "Was kostet die Jahreskarte für Kinder?",
    ),
    (("Was kostet die Jahreskarte?",), "Sie kostet 90 Euro.", "Und gibt es im Hallenbad eine Sauna?", None),
    (
        ("What is a sourdough?", "Tell me about tulips.", "Where do they come from?"),
        None,
        "What are the main varieties?",
        "What are the main varieties of tulips?",
    ),
    (("How do I descale the kettle?",), "Boil it with citric acid.", "library card renewal fee", None),
    (
        ("Wer gießt die Rosen?", "Wo steht der Rasenmäher?"),
        "Im Schuppen.",
        "Wie laut ist er?",
        "Wie laut ist der Rasenmäher?",
    ),
    (("Can I get the piano tuned?",), "Yes, once a year.", "Thanks. Explain how the piano is moved upstairs.", None),
    (("When is the museum open?",), "Daily from ten.", "And in winter?", "When is the museum open in winter?"),
    (
        ("Wie entferne ich Rotweinflecken?",),
        "Mit Salz und kaltem Wasser.",
        "Wie lange denn?",
        "Wie lange entferne ich Rotweinflecken mit Salz?",
    ),
    (
        ("When is the museum open?", "Can I get the piano tuned?"),
        "Yes, once a year.",
        "Ok. What does it cost?",
        "Ok. What does piano tuning cost?",
    ),
)

_FOR_A_FOLLOW_UP = """The last message of a conversation depends on what came before. Rewrite it for a search engine \
that cannot see the conversation.
Put in the subject that it refers to, by its full name from the conversation. Keep the user's other words, and \
the language.
Never answer it. Reply with the message alone."""
_FOLLOW_UPS = (
    (
        ("How do I descale the kettle?",),
        "Boil it with citric acid.",
        "How often should I do that?",
        "How often should I descale the kettle?",
    ),
    (
        ("Was kostet die Jahreskarte im Zoo?",),
        "Sie kostet 90 Euro.",
        "Und für Kinder?",
        "Was kostet die Jahreskarte im Zoo für Kinder?",
    ),
    (
        ("Tell me about tulips.", "Where do they come from?"),
        "From Central Asia.",
        "What are the main varieties?",
        "What are the main varieties of tulips?",
    ),
    (("Wo steht der Rasenmäher?",), "Im Schuppen.", "Wie laut ist er?", "Wie laut ist der Rasenmäher?"),
    (
        ("Can I get the piano tuned?",),
        "Yes, fill in the blue form.",
        "Ok. Where do I find the form?",
        "Ok. Where do I find the blue form for piano tuning?",
    ),
    (
        ("Wie entferne ich Rotweinflecken?", "Geht das auch bei Seide?"),
        "Ja, mit kaltem Wasser.",
        "Gibt es Nachteile?",
        "Gibt es Nachteile beim Entfernen von Rotweinflecken aus Seide?",
    ),
    (
        ("museum opening hours", "And in winter?"),
        "From noon to four.",
        "Is a booking needed?",
        "Is a booking needed for the museum?",
    ),
    (
        ("Wie melde ich mich zum Chor an?",),
        "Per Mail oder am Aushang im Foyer.",
        "Muss ich vorher vorsingen?",
        "Muss ich vor der Anmeldung zum Chor vorsingen?",
    ),
)


def _task(turns: Turns, message: str) -> str:
    conversation = "\n".join(f"{role.capitalize()}: {text}" for role, text in turns) or "(none)"
    german = "\nAuf Deutsch:" * ((language(message) or language(" ".join(text for _, text in turns))) == "de")
    return f"Conversation:\n{conversation}\nLast message: {message}{german}"


def messages(
    turns: Turns, message: str, instruction: str | None, *, as_turns: bool, follows_up: bool = False
) -> list[ChatMessage]:
    """A user's own instruction comes without our examples. A small model learns best from examples `as_turns`."""
    system, shown = instruction or (_FOR_A_FOLLOW_UP if follows_up else _INSTRUCTION), []
    for asked, answer, last, rewrite in () if instruction else _FOLLOW_UPS if follows_up else _EXAMPLES:
        task = _task([("user", text) for text in asked] + ([("assistant", answer)] if answer else []), last)
        if as_turns:
            shown += [ChatMessage.from_user(task), ChatMessage.from_assistant(rewrite or last)]
        else:
            system += f"\n\n{task}\nReply: {rewrite or last}"
    return [ChatMessage.from_system(system), *shown, ChatMessage.from_user(_task(turns, message))]
