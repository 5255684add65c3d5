"""A web site on loopback, with a sitemap."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def sitemap(*entries, kind="urlset"):
    """Each entry is an address, or that and its date."""
    tag = "url" if kind == "urlset" else "sitemap"
    pairs = [(entry, "") if isinstance(entry, str) else entry for entry in entries]
    inner = "".join(f"<{tag}><loc> {url} </loc><lastmod>{date}</lastmod></{tag}>" for url, date in pairs)
    return f'<?xml version="1.0"?><{kind} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{inner}</{kind}>'


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        reply = self.server.routes.get(self.path, (404, {}, ""))
        reply = reply() if callable(reply) else reply
        status, headers, body = reply if isinstance(reply, tuple) else (200, {}, reply)
        body = body.encode() if isinstance(body, str) else body
        tag = f'"{hashlib.sha256(body).hexdigest()}"'
        if status == 200 and self.headers["If-None-Match"] == tag:
            status, body = 304, b""
        self.server.requests.append((self.path, status, self.headers))
        self.send_response(status)
        for name, value in {"Content-Type": "text/html", "ETag": tag, "Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)


class Site(ThreadingHTTPServer):
    """A route is a body, or its status, headers and body, or a function that gives either."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.routes, self.requests = f"http://127.0.0.1:{self.server_port}", {}, []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def publish(self, date="", **pages):
        """These pages, and a sitemap of just them."""
        self.routes |= {f"/{name}": f"<title>{name}</title><p>{text}</p>" for name, text in pages.items()}
        self.routes["/sitemap.xml"] = sitemap(*((f"{self.url}/{name}", date) for name in pages))

    def sent(self):
        """The pages that it has sent whole since it was last asked."""
        asked, self.requests = self.requests, []
        return sorted(path[1:] for path, status, _ in asked if status == 200 and "." not in path)
