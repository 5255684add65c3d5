"""One rule for models, chatbots, Qdrant and Langfuse, on real sockets."""

import contextlib
import json
import ssl
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from haystack.dataclasses import ChatMessage

from haystack_integrations.components.craig import Chatbot, InputError, ServerChatGenerator, ServiceError, connections
from haystack_integrations.components.craig._index.qdrant.connection import Connection
from haystack_integrations.components.craig.connections import RetryPolicy, Transport, http_client

HELLO = [ChatMessage.from_user("Hi")]
BODY = json.dumps({"choices": [{"message": {"content": "Hello."}}], "result": {"collections": []}}).encode()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.paths.append(self.path)
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 200)
        self.send_header("Content-Type", "text/event-stream" if self.server.drip else "application/json")
        self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()
        with contextlib.suppress(OSError):
            for _ in range(3000 * bool(self.server.drip)):
                self.wfile.write(self.server.drip)
                time.sleep(0.01)
            self.wfile.write(BODY)

    do_POST = do_GET  # noqa: N815


@contextlib.contextmanager
def listening(certificate=None, clients=ssl.CERT_NONE):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.verify_mode = clients
            context.load_cert_chain(certificate, certificate.with_suffix(".key"))
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.paths, server.statuses, server.drip, server.retry_after = [], [], b"", "0"
        server.url = f"http{'s' * bool(certificate)}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def qdrant(url):
    with contextlib.closing(Connection(None, None, url, None)) as connection, connection.use() as client:
        client.get_collections()


def langfuse(url):
    try:
        with http_client(url) as http:
            http.post(url).raise_for_status()
    except httpx.HTTPError as error:
        raise ServiceError(f"{error} SSL_CERT_FILE") from None


def model(url):
    ServerChatGenerator(url, "m").run(HELLO)


def chatbot(url):
    Chatbot(url, "m").run("Hi")


every_client = pytest.mark.parametrize("call", [model, chatbot, qdrant, langfuse])


@every_client
def test_only_craig_proxy_asks_for_a_proxy(call, monkeypatch):
    with listening() as proxy, listening() as server:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        call(server.url)
        assert connections.proxy_for("http://server.test") is None
        monkeypatch.setenv("CRAIG_PROXY", proxy.url)
        call(server.url)
        assert (len(server.paths), proxy.paths) == (2, [])
        call("http://server.test:81")
        assert [path.startswith("http://server.test:81/") for path in proxy.paths] == [True]
        monkeypatch.setenv("NO_PROXY", "other.test,server.test")
        assert connections.proxy_for("http://a.server.test:81") is None


@pytest.mark.parametrize(("url", "port"), [("https://db.test", 443), ("http://db.test/q", 80), ("http://db.test:1", 1)])
def test_qdrant_is_sought_at_the_addresss_own_port(url, port, monkeypatch):
    asked = []

    def refuse(address, *_, **__):
        asked.append(address)
        raise ConnectionRefusedError

    monkeypatch.setattr("socket.create_connection", refuse)
    with pytest.raises(ServiceError, match="cannot be reached") as error:
        qdrant(url)
    assert (set(asked), "6333" in str(error.value)) == ({("db.test", port)}, port != 1)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    file = tmp_path_factory.mktemp("authority") / "own.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=own -days 2 -addext"
    files = ["-out", file, "-keyout", file.with_suffix(".key")]
    subprocess.run([*command.split(), "subjectAltName=IP:127.0.0.1", *files], check=True, capture_output=True)
    return file


@every_client
def test_a_companys_own_authority_is_named_in_ssl_cert_file(call, certificate, monkeypatch):
    with listening(certificate) as server:
        with pytest.raises(ServiceError, match=r"CERTIFICATE_VERIFY_FAILED.*SSL_CERT_FILE"):
            call(server.url)
        monkeypatch.setenv("SSL_CERT_FILE", "missing.pem")
        with pytest.raises(InputError, match=r"SSL_CERT_FILE names missing\.pem"):
            call(server.url)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        call(server.url)
        assert len(server.paths) == 1


@every_client
@pytest.mark.parametrize(
    ("statuses", "retry_after", "tries", "fails"),
    [([429, 503, 500], "0", 4, False), ([429] * 9, "x", 4, True), ([429], "3600", 1, True), ([401], "0", 1, True)],
)
def test_what_may_pass_is_tried_again(call, statuses, retry_after, tries, fails):
    with listening() as server, pytest.raises(ServiceError) if fails else contextlib.nullcontext():
        server.statuses, server.retry_after = list(statuses), retry_after
        call(server.url)
    assert len(server.paths) == tries


@pytest.mark.parametrize(
    ("drip", "settings", "limit", "tries"),
    [
        (b" ", {"timeout": 0.2, "retries": 1}, "timeout", 2),
        (b": alive\n\n", {"timeout": 0.2, "retries": 0}, "timeout", 1),
        (b'data: {"choices": [{"delta": {"content": "a"}}]}\n\n', {"deadline": 0.3}, "deadline", 1),
    ],
)
def test_a_model_that_trickles_is_given_up(drip, settings, limit, tries):
    with listening() as server:
        server.drip = drip
        with pytest.raises(ServiceError, match=f"raise `{limit}`"):
            ServerChatGenerator(server.url, "m", **settings).run(HELLO, (lambda _: None) if drip.strip() else None)
    assert len(server.paths) == tries


def test_another_server_that_trickles_is_given_up():
    with listening() as server, httpx.Client(transport=Transport(server.url, RetryPolicy(deadline=0.2))) as http:
        server.drip = b" "
        with pytest.raises(httpx.TimeoutException):
            http.get(server.url)
    assert len(server.paths) == 1


def test_a_stream_that_has_begun_is_not_repeated(server):
    server.script["answer"], server.token_delay, pieces = "Word by word. " * 9, 5, []
    with pytest.raises(ServiceError, match="in time"):
        ServerChatGenerator(server.url, "m", timeout=1).run(HELLO, pieces.append)
    assert (len(server.calls), len(pieces)) == (1, 1)


def test_a_streamed_text_may_hold_unicodes_own_line_breaks():
    with listening() as server, pytest.raises(ServiceError, match="deadline"):
        server.drip, pieces = 'data: {"choices": [{"delta": {"content": "a\u2028b\x85c"}}]}\r\n\r\n'.encode(), []
        ServerChatGenerator(server.url, "m", deadline=0.3).run(HELLO, pieces.append)
    assert {piece.content for piece in pieces} == {"a\u2028b\x85c"}


def test_a_key_with_a_line_break_is_named_and_not_shown(server, monkeypatch):
    monkeypatch.setenv("CRAIG_LLM_API_KEY", "hunter2\nmore")
    with pytest.raises(InputError, match="header Authorization would hold a line break") as refused:
        ServerChatGenerator(server.url, "m").run(HELLO)
    assert ("hunter2" in str(refused.value), server.calls) == (False, [])


@every_client
def test_a_server_that_demands_a_certificate_cannot_be_reached(call, certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with listening(certificate, ssl.CERT_REQUIRED) as server, pytest.raises(ServiceError):
        call(server.url)
    assert server.paths == []


def test_a_chatbots_address_keeps_its_own_query():
    with listening() as server:
        Chatbot(f"{server.url}/a?debug&tag=a%20b", query={"q": "${question}", "tag": "c"}, response="@").run("Hi")
    assert server.paths == ["/a?debug&tag=a%20b&q=Hi&tag=c"]
