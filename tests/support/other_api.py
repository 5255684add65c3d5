"""A chatbot with an HTTP API of its own, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

from tests.support.model_server import Reply


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        raw, address = self.rfile.read(int(self.headers.get("Content-Length", 0))), urlsplit(self.path)
        seen = SimpleNamespace(
            path=address.path, query=parse_qs(address.query), headers=self.headers, body=raw and json.loads(raw)
        )
        self.server.requests.append(seen)
        reply = self.server.reply(seen) if callable(self.server.reply) else self.server.reply
        reply = reply if isinstance(reply, Reply) else Reply(reply)
        self.send_response(reply.status)
        for name, value in reply.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((reply.content if isinstance(reply.content, str) else json.dumps(reply.content)).encode())

    def do_GET(self):
        self.do_POST()


class OtherApi(ThreadingHTTPServer):
    """`reply` is a text, a JSON value, a `Reply`, or a function of the request that gives one."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.reply, self.requests = f"http://127.0.0.1:{self.server_port}", None, []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, *_):
        """A client may have stopped waiting."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
