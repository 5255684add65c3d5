"""A chat model that runs in this process."""

import asyncio
import copy
import threading
from collections.abc import Callable
from typing import Any

from haystack import component
from haystack.dataclasses import ChatMessage, StreamingCallbackT, StreamingChunk

from .. import checks
from .._loop import on_loop, wait
from .._serialisation import Serialisable
from ._chat import ChatError, ChunkSink, chunk_sink
from ._runtime import check_precision, compute_async, load_transformer

_KEPT_PREFIXES = 3  # drafting questions takes turns between a few prompts


def prompt_tokens(tokenizer: Any, messages: list[ChatMessage], *, prompt_reply: bool = True) -> list[int]:
    turns = []
    for message in messages:
        content = message.text or ""
        for token in tokenizer.get_added_vocab():  # a control token inside a document stays text
            if token.startswith("<"):
                content = content.replace(token, f"<\u200b{token[1:]}")
        turns.append({"role": message.role.value, "content": content})
    return list(tokenizer.apply_chat_template(turns, add_generation_prompt=prompt_reply, return_dict=False))


@component
class LocalChatGenerator(Serialisable):
    """A Hugging Face chat model, tuned for answering from documents on a CPU.

    Unlike Haystack's transformers generator it shares one loaded model between components, computes in 8 bits,
    keeps the system prompt's state between calls and stops when its caller leaves.

    ```python
    LocalChatGenerator().run([ChatMessage.from_user("Name a mail protocol.")])["replies"][0].text
    ```
    """

    def __init__(
        self,
        model: str = "ibm-granite/granite-3.3-2b-instruct",
        *,
        max_tokens: int = 256,
        temperature: float = 0.0,
        precision: str = "auto",
        device: str | None = None,
    ) -> None:
        """
        :param model: A Hugging Face model name, with `@revision` if you wish, or a folder.
        :param max_tokens: The longest reply.
        :param temperature: 0 always gives the same reply.
        :param precision: `auto`, `int8`, `bfloat16` or `float32`.
        :param device: A torch device such as `cuda:1`. By default a GPU where there is one.
        """
        self.model = checks.text("model", model)
        self.max_tokens = checks.whole_number("max_tokens", max_tokens)
        self.temperature = checks.number("temperature", temperature)
        self.precision = check_precision(precision)
        self.device = device
        self._prefixes: dict[tuple[int, ...], Any] = {}

    def _parts(self) -> tuple[Any, Any]:
        return load_transformer("AutoModelForCausalLM", self.model, self.precision, self.device, large=True)

    def warm_up(self) -> None:
        """Load the model, downloading it if need be."""
        self._parts()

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

    def _prefix_state(self, messages: list[ChatMessage], prompt: list[int]) -> Any:
        """The model's state after the system message and any examples, computed once."""
        import torch

        if len(messages) < 2 or not messages[0].is_from("system"):
            return None
        tokenizer, network = self._parts()
        prefix = prompt_tokens(tokenizer, messages[:-1], prompt_reply=False)
        if prompt[: len(prefix)] != prefix:
            return None
        if (state := self._prefixes.pop(tuple(prefix), None)) is None:
            state = network.base_model(torch.tensor([prefix], device=network.device)).cache
        self._prefixes = dict([*self._prefixes.items(), (tuple(prefix), state)][-_KEPT_PREFIXES:])
        return copy.deepcopy(state)

    def _generate(
        self,
        messages: list[ChatMessage],
        options: dict[str, Any],
        emit: Callable[[str], None],
        abandoned: threading.Event,
    ) -> ChatMessage:
        import torch

        from ._decoding import decode

        tokenizer, network = self._parts()
        prompt = prompt_tokens(tokenizer, messages)
        room = options.get("max_tokens", self.max_tokens)
        window = getattr(network.config, "max_position_embeddings", None)
        if window and len(prompt) + room > window:
            raise ChatError(f"{len(prompt)} + {room} tokens exceed the context length of {self.model}, {window}.", 400)
        ends = network.generation_config.eos_token_id
        stops = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        tokens: list[int] = []
        text, finish = "", "length"
        with torch.no_grad():
            state = self._prefix_state(messages, prompt)
            for token in decode(network, prompt, state, options.get("temperature", self.temperature)):
                if token in stops or abandoned.is_set():
                    finish = "stop"
                    break
                tokens.append(token)
                longer = tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False).rstrip(
                    "\ufffd"
                )  # half a character
                if len(longer) > len(text):
                    emit(longer[len(text) :])
                    text = longer
                if len(tokens) >= room:
                    break
        usage = {"prompt_tokens": len(prompt), "completion_tokens": len(tokens)}
        return ChatMessage.from_assistant(text, meta={"model": self.model, "finish_reason": finish, "usage": usage})
