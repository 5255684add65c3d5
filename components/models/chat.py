"""A chat model that runs in this process."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from haystack import component
from haystack.dataclasses import ChatMessage, StreamingCallbackT, StreamingChunk
from tokenizers.decoders import DecodeStream

from .._core.loop import on_loop, wait
from .._core.serialisation import Serialisable
from ..checks import Count, NonNegative, Text, checked_settings
from ._failures import ChatError
from ._messages import ChunkSink, chunk_sink
from .local._branches import next_logits
from .local._chat_model import ChatModel
from .local._decoding import decode
from .local._model_thread import compute_async
from .local._runtime import Precision, begin_loading, load

HINTS = "_hints"


@dataclass(frozen=True)
class Hints:
    """What our components tell the model, among its `generation_kwargs`."""

    lasting: bool = False  # all before the last message is a fixed text of ours
    likely: str = ""  # a guess at the reply
    cost_of_likely: float = 0.0  # taken off the logit of each of its tokens, for as long as the reply follows it
    is_done: Callable[[str], bool] | None = None  # gets each piece of the reply


@component
class LocalChatGenerator(Serialisable):
    """A Hugging Face chat model, tuned for answering from documents on a CPU.

    Unlike Haystack's transformers generator it shares one loaded model between components, computes in 8 bits,
    keeps the system prompt's state between calls and stops when its caller leaves.

    ```python
    LocalChatGenerator().run([ChatMessage.from_user("Name a mail protocol.")])["replies"][0].text
    ```
    """

    @checked_settings
    def __init__(
        self,
        model: Text = "ibm-granite/granite-3.3-2b-instruct",
        *,
        max_tokens: Count = 256,
        temperature: NonNegative = 0.0,
        precision: Precision = "auto",
        device: str | None = None,
    ) -> None:
        """
        :param model: A Hugging Face model name, with `@revision` if you wish, or a folder.
        :param max_tokens: The longest reply.
        :param temperature: 0 always gives the same reply.
        :param precision: `auto`, `int8`, `bfloat16` or `float32`.
        :param device: A torch device such as `cuda:1`. By default a GPU that has room for the default models.
        """
        self.model = model
        self.max_tokens = max_tokens
        self.temperature = temperature
        self.precision = precision
        self.device = device

    def _loaded(self) -> ChatModel:
        loaded: ChatModel = load("chat_model", self.model, self.precision, self.device)
        return loaded

    def begin_loading(self) -> None:
        """Have the weights read beside whatever loads next. `warm_up` waits for them."""
        begin_loading(self.model, self.precision, self.device)

    def _start_of_reply(self) -> str:
        """How the chat template ends a prompt."""
        model = self._loaded()
        return str(model.tokenizer.backend_tokenizer.decode(model.prompt([ChatMessage.from_user("?")])[-16:], False))

    def warm_up(self) -> None:
        """Load the model, downloading it if need be."""
        self._loaded()

    @component.output_types(replies=list[ChatMessage])
    def run(
        self,
        messages: list[ChatMessage],
        streaming_callback: StreamingCallbackT | None = None,
        generation_kwargs: dict[str, Any] | None = None,
    ) -> dict[str, list[ChatMessage]]:
        """Reply to the messages. `generation_kwargs` may hold `max_tokens` and `temperature`."""
        self.warm_up()
        return wait(self._reply(messages, generation_kwargs or {}, chunk_sink(streaming_callback, blocking=True)))

    @component.output_types(replies=list[ChatMessage])
    async def run_async(
        self,
        messages: list[ChatMessage],
        streaming_callback: StreamingCallbackT | None = None,
        generation_kwargs: dict[str, Any] | None = None,
    ) -> dict[str, list[ChatMessage]]:
        """Like `run`."""
        sink = chunk_sink(streaming_callback, blocking=False)
        return await on_loop(self._reply(messages, generation_kwargs or {}, sink))

    async def _reply(
        self, messages: list[ChatMessage], options: dict[str, Any], sink: ChunkSink | None
    ) -> dict[str, list[ChatMessage]]:
        loop, abandoned = asyncio.get_running_loop(), threading.Event()
        pieces: asyncio.Queue[str | None] = asyncio.Queue()

        def emit(piece: str) -> None:
            loop.call_soon_threadsafe(pieces.put_nowait, piece)

        reply = asyncio.create_task(compute_async(lambda: self._generate(messages, options, emit, abandoned)))
        reply.add_done_callback(lambda _: pieces.put_nowait(None))
        try:
            while (piece := await pieces.get()) is not None:
                if sink:
                    await sink(StreamingChunk(content=piece))
            return {"replies": [await reply]}
        finally:
            abandoned.set()
            reply.cancel()

    async def _odds(self, prompts: list[list[ChatMessage]], options: Sequence[str]) -> tuple[list[list[float]], int]:
        """The logits of each option as a reply's first token, and the prompts' length.

        All before their last message must be the same, and a fixed text of ours.
        """

        def read() -> tuple[list[list[float]], int]:
            model = self._loaded()
            tokens = [model.prompt(messages) for messages in prompts]
            firsts = [model.tokenizer.encode(option, add_special_tokens=False)[0] for option in options]
            fixed = model.opening(prompts[0][:-1])[:-1]  # its last token may merge with the first letters of a text
            rows = next_logits(tokens, model.after(fixed, lasting=True))
            return [row[firsts].tolist() for row in rows], sum(map(len, tokens))

        return await compute_async(read)

    def _generate(
        self,
        messages: list[ChatMessage],
        options: dict[str, Any],
        emit: Callable[[str], None],
        abandoned: threading.Event,
    ) -> ChatMessage:
        model, hints = self._loaded(), options.get(HINTS, Hints())
        prompt, room = model.prompt(messages), options.get("max_tokens", self.max_tokens)
        if model.window and len(prompt) + room > model.window:
            problem = f"{len(prompt)} + {room} tokens exceed the context length of {self.model}, {model.window}."
            raise ChatError(problem, 400, body={"code": "context_length_exceeded"})
        # The system message and any examples are the same in many calls.
        fixed = (
            model.prompt(messages[:-1], prompt_reply=False) if messages[1:] and messages[0].is_from("system") else []
        )
        cache = model.after(fixed if prompt[: len(fixed)] == fixed else [], lasting=hints.lasting)
        stream, pieces, written, finish = DecodeStream(skip_special_tokens=True), [], 0, "stop"
        likely = model.tokenizer.encode(hints.likely, add_special_tokens=False) + model.ends[:1] if hints.likely else []
        for token in decode(prompt, cache, options.get("temperature", self.temperature), likely, hints.cost_of_likely):
            if token in model.ends or abandoned.is_set():
                break
            written += 1
            if piece := stream.step(model.tokenizer.backend_tokenizer, token):  # None for half a character
                pieces.append(piece)
                emit(piece)
                if hints.is_done and hints.is_done(piece):
                    break
            if written >= room:
                finish = "length"
                break
        usage = {"prompt_tokens": len(prompt), "completion_tokens": written}
        meta = {"model": self.model, "finish_reason": finish, "usage": usage}
        return ChatMessage.from_assistant("".join(pieces), meta=meta)
