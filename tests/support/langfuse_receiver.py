"""A loopback server that decodes what the real Langfuse SDK sends."""

import base64
import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers.get("Content-Encoding") == "gzip":
            body = gzip.decompress(body)
        assert self.headers["Authorization"] == f"Basic {base64.b64encode(b'pk-test:sk-test').decode()}"
        if self.server.hangs:
            self.server.closing.wait()
            return
        if "/otel/" in self.path:
            groups = ExportTraceServiceRequest.FromString(body).resource_spans
            self.server.spans += [span for group in groups for scope in group.scope_spans for span in scope.spans]
            reply = b""
        else:
            self.server.scores += json.loads(body)
            reply = b"{}"
        self.send_response(200)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)


class Receiver(ThreadingHTTPServer):
    def __init__(self, hangs=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.spans, self.scores, self.hangs, self.closing = [], [], hangs, threading.Event()
        self.variables = {
            "LANGFUSE_HOST": f"http://127.0.0.1:{self.server_port}",
            "LANGFUSE_PUBLIC_KEY": "pk-test",
            "LANGFUSE_SECRET_KEY": "sk-test",
        }
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
