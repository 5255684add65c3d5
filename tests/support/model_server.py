"""A scripted OpenAI-compatible server on loopback, for faults and exact arithmetic. It keeps chats' connections alive.

Left alone it is a fair judge and generator: a statement holds when the other text has all of its words.
"""

import contextlib
import json
import re
import socket
import sys
import threading
import time
import zlib
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PROBED = "The lighthouse keeper winds the clock"


@dataclass
class Reply:
    """What a script may return besides a text or a JSON value."""

    content: object = None
    status: int = 200
    finish: str = "stop"
    headers: dict = field(default_factory=dict)
    message: dict = field(default_factory=dict)
    prompt_tokens: int | None = None
    delay: float = 0
    error: dict = field(default_factory=dict)  # its code, type or param
    logprobs: dict | None = None  # of the first token's alternatives


@dataclass
class Call:
    step: str
    fields: dict
    prompt: str
    body: dict
    headers: dict
    path: str = ""
    number: int = 0  # among the calls of its step, from 1
    choice: int = 0
    started: float = field(default_factory=time.monotonic)
    ended: float = 0

    @property
    def fair(self):
        return fair_reply(self)


_DECLINES = re.compile(
    r"(?:don't|do not) (?:know|have that information)|(?:documents|passages) do not|weiß ich nicht|keine Informationen"
)


def _words(text):
    return set(re.findall(r"\w+", text.lower()))


def _sentences(text):
    return [part for part in re.split(r"(?<=[.!?])\s+", text.strip()) if part]


def _holds(statement, text):
    return int(_words(statement) <= _words(text))


def fair_reply(call):
    given = call.fields
    if call.step == "statements":
        return {"statements": _sentences(given["answer"])}
    if call.step in ("verify", "probe"):
        found = [{"statement": s, "reason": "r", "verdict": _holds(s, given["context"])} for s in given["statements"]]
        return {"statements": found}
    if call.step == "attribute":
        parts = _sentences(given["answer"])
        return {
            "classifications": [
                {"statement": s, "reason": "r", "attributed": _holds(s, given["context"])} for s in parts
            ]
        }
    if call.step == "classify":
        said, truth = given["answer"], given["ground_truth"]
        return {
            "TP": [{"statement": s, "reason": "r"} for s in said if _holds(s, " ".join(truth))],
            "FP": [{"statement": s, "reason": "r"} for s in said if not _holds(s, " ".join(truth))],
            "FN": [{"statement": s, "reason": "r"} for s in truth if not _holds(s, " ".join(said))],
        }
    if call.step == "question":
        evades = int(all(_DECLINES.search(sentence) for sentence in _sentences(given["response"])))
        return {"question": f"What about {_sentences(given['response'])[0][:-1]}?", "noncommittal": evades}
    if call.step == "estimate":
        sought = {word for word in _words(given["question"]) if len(word) > 3}
        return {"reason": "r", "rating": round(4 * len(sought & _words(given["passages"])) / (len(sought) or 1))}
    if call.step == "resolve":  # "it" is the last word in capitals of the conversation
        topics, asked = re.findall(r"\b[A-Z][A-Z\d]+\b", " ".join(given["conversation"])), given["last_message"]
        question = re.sub(r"\bit\b", topics[-1], asked) if topics else asked
        return {"stands_alone": question == asked, "question": question}
    if call.step == "rephrase":
        return re.findall(r"Last message: (.*)", call.prompt)[-1]
    passage = re.search(r"\[1\] (?:.*\n\n(?!\[2\]|Question))?(.*)", call.prompt)
    return f"{_sentences(passage[1])[0]} [1]" if passage else "Hello."


def read_prompt(prompt):
    """The step that a prompt belongs to, and its input."""
    if rubric := re.search(r"\n(\{\n.*\n\})\n.*\nCriterion: ([^\n]*)", prompt, re.DOTALL):
        return "other", {"criterion": rubric[2], **json.loads(rubric[1])}
    if prompt.startswith("the the "):  # the judge finds out whether the server cuts prompts
        return "window", {}
    if "The ferry leaves at noon." in prompt:  # the generator finds out whether the model reasons
        return "sample", {}
    if prompt.startswith("Are you there?"):  # the API finds out whether the model is at work
        return "health", {}
    if "\ninput: {" not in prompt:
        return ("rephrase" if "Last message:" in prompt else "answer"), {}
    fields = json.loads(prompt.rpartition("\ninput: ")[2].rpartition("\nOutput:")[0])
    if PROBED in fields.get("context", ""):
        return "probe", fields
    steps = {
        ("question", "answer"): "statements",
        ("context", "statements"): "verify",
        ("question", "context", "answer"): "attribute",
        ("question", "answer", "ground_truth"): "classify",
        ("response",): "question",
        ("question", "passages"): "estimate",
        ("conversation", "last_message"): "resolve",
    }
    return steps.get(tuple(fields), "other") if '"title": "ContextPrecision' not in prompt else "other", fields


def word_vector(text):
    vector = [0.0] * 64
    for word in _words(text):
        vector[zlib.crc32(word.encode()) % 64] += 1
    return vector


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def _send(self, status, body, headers=()):
        data = json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **dict(headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def do_GET(self):
        self._send(200 if self.path in self.server.listings else 404, self.server.listings.get(self.path, {}))

    def do_POST(self):
        if len(sent := self.rfile.read(length := int(self.headers["Content-Length"]))) < length:
            return  # the call was cancelled between its headers and its body
        server, body = self.server, json.loads(sent)
        if self.path.endswith("/embeddings"):
            texts = body["input"] if isinstance(body["input"], list) else [body["input"]]
            data = [{"object": "embedding", "index": i, "embedding": server.embed(t)} for i, t in enumerate(texts)]
            reply = {"object": "list", "model": "e", "data": data, "usage": {"prompt_tokens": 1, "total_tokens": 1}}
            # The thread of a cancelled score may outlive its test, and a closed stock embedder then connects anew.
            self._send(200, reply, {"Connection": "close"})
            return
        prompts = [message["content"] for message in body["messages"] if message["role"] == "user"]
        asked = (("logprobs", {}), prompts[-1]) if body.get("logprobs") else (read_prompt(prompts[0]), prompts[0])
        call = Call(*asked[0], asked[1], body, dict(self.headers), self.path)
        with server.lock:
            call.number = server.counts[call.step] = server.counts.get(call.step, 0) + 1
            is_probe = call.step in ("probe", "sample", "health") or PROBED in call.prompt
            (server.probes if is_probe else server.calls).extend([call] * server.remember)
            server.active += 1
            server.peak = max(server.peak, server.active)
        try:
            replies = []
            for call.choice in range(body.get("n", 1) if server.honours_n else 1):
                script = server.script.get(call.step) or server.script.get("*") or fair_reply
                reply = script(call) if callable(script) else script
                replies.append(reply if isinstance(reply, Reply) else Reply(reply))
            server.closing.wait(server.latency + replies[0].delay)
        finally:
            call.ended = time.monotonic()
            with server.lock:
                server.active -= 1
        self._answer(call, replies)

    def _answer(self, call, replies):
        first = replies[0]
        if first.status != 200:
            self._send(first.status, {"error": {"message": first.content, **first.error}}, first.headers)
            return
        texts = [r.content if isinstance(r.content, str | None) else json.dumps(r.content) for r in replies]
        read = first.prompt_tokens or sum(len(message.get("content") or "") for message in call.body["messages"]) // 4
        written = sum(len(text or "") for text in texts) // 4
        usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        head = {"id": "x", "created": 0, "model": call.body["model"]}
        if call.body.get("stream"):
            self._stream(head | {"object": "chat.completion.chunk"}, texts[0] or "", first.finish, usage)
            return
        choices = [
            {"index": place, "finish_reason": r.finish, "message": {"role": "assistant", "content": text, **r.message}}
            for place, (r, text) in enumerate(zip(replies, texts, strict=True))
        ]
        if first.logprobs:
            top = [{"token": token, "logprob": logprob} for token, logprob in first.logprobs.items()]
            choices[0]["logprobs"] = {"content": [top[0] | {"top_logprobs": top}]}
        self._send(200, head | {"object": "chat.completion", "choices": choices, "usage": usage})

    def _stream(self, head, text, finish, usage):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        events = [{"choices": [{"index": 0, "delta": {"content": text[at : at + 7]}}]} for at in range(0, len(text), 7)]
        events += [{"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]}, {"choices": [], "usage": usage}]
        try:
            for data in [*(json.dumps(head | event) for event in events), "[DONE]"]:
                line = f"data: {data}\n\n".encode()
                self.wfile.write(b"%x\r\n%s\r\n" % (len(line), line))
                self.server.closing.wait(self.server.token_delay)
            self.wfile.write(b"0\r\n\r\n")
        except OSError:
            self.server.abandoned += 1
            raise


class ModelServer(ThreadingHTTPServer):
    """`script` maps a step, or `*`, to a reply or to a function of the `Call`. Fixed samples go to `probes`."""

    request_queue_size = 256

    def __init__(self, port=0, latency=0.0, remember=True):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.latency, self.token_delay, self.honours_n, self.remember = latency, 0, True, remember
        self.script, self.embed, self.listings, self.probes = {}, word_vector, {}, []
        self.calls, self.counts, self.active, self.peak, self.abandoned = [], {}, 0, 0, 0
        self.lock, self.closing, self._sockets = threading.Lock(), threading.Event(), []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def process_request(self, request, client_address):
        self._sockets.append(request)
        super().process_request(request, client_address)

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)

    def steps(self, step):
        return [call for call in self.calls if call.step == step]

    def depth(self):
        """The longest chain of calls that each began after the one before had ended."""
        chain, end = 0, 0.0
        for call in sorted(self.calls, key=lambda call: call.ended):
            if call.started >= end:
                chain, end = chain + 1, call.ended
        return chain

    def stop(self):
        """As if killed: open connections break too."""
        self.shutdown()
        self.server_close()
        for connection in self._sockets:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.closing.set()

    def __exit__(self, *_):
        self.stop()


if __name__ == "__main__":  # PORT LATENCY: in a process of its own, for benchmarks
    with ModelServer(int(sys.argv[1]), float(sys.argv[2]), remember=False) as running:
        print(running.url, flush=True)
        sys.stdin.read()
