"""Qdrant's REST API on loopback, over the client's local mode, with strict mode as Qdrant's source enforces it."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from pydantic_core import to_jsonable_python
from qdrant_client import QdrantClient, models

_DONE = {"operation_id": 0, "status": "completed"}


class RefusalError(Exception):
    pass


def _conditions(condition):
    if isinstance(condition, dict) and (nested := condition.get("nested")):
        return [inner | {"key": f"{nested['key']}[].{inner['key']}"} for inner in _conditions(nested["filter"])]
    if isinstance(condition, dict) and not {"key", "is_empty"} & condition.keys():
        condition = [condition.get(clause) or [] for clause in ("must", "should", "must_not")]
    return [leaf for part in condition for leaf in _conditions(part)] if isinstance(condition, list) else [condition]


def _serving_indexes(condition):
    if bounds := condition.get("range"):
        return ["datetime"] if any(isinstance(bound, str) for bound in bounds.values()) else ["float", "integer"]
    if match := condition.get("match"):
        return [{str: "keyword", int: "integer", bool: "bool"}[type(match.get("any", [match.get("value")])[0])]]
    return [kind.value for kind in models.PayloadSchemaType]


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        server, headers = self.server, {}
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        path = urlsplit(self.path).path
        with server.lock:
            server.requests.append((self.command, path, body))
            try:
                if server.busy(path):
                    headers = server.busy_headers
                    raise RefusalError(429, "Rate limiting exceeded")
                status, reply = 200, {"result": server.answer(self.command, path, body), "status": "ok", "time": 0}
            except RefusalError as error:
                status, reply = error.args[0], {"status": {"error": error.args[1]}, "time": 0}
        data = json.dumps(to_jsonable_python(reply)).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), "Content-Type": "application/json", **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_PUT = do_PATCH = do_DELETE = do_GET  # noqa: N815


class QdrantServer(ThreadingHTTPServer):
    """`strict` is every collection's strict mode. `busy` says for a path whether it gets 429."""

    def __init__(self, **strict):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.strict, self.lock = f"http://127.0.0.1:{self.server_port}", strict, threading.Lock()
        self.store, self.indexes, self.requests = QdrantClient(":memory:"), {}, []
        self.busy, self.busy_headers = lambda _path: False, {"Retry-After": 0}
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def _limit(self, name, value, status=400):
        if value > self.strict.get(name, value):
            raise RefusalError(status, f'Bad request: Limit exceeded {value} > {self.strict[name]} for "{name}"')

    def _check_read(self, indexes, body):
        self._limit("max_query_limit", body["limit"])
        for condition in _conditions(body.get("filter") or []):
            key, kinds = condition.get("key") or condition["is_empty"]["key"], _serving_indexes(condition)
            self._limit("condition_max_size", len((condition.get("match") or {}).get("any", ())))
            if self.strict.get("unindexed_filtering_retrieve") is False and indexes.get(key) not in kinds:
                raise RefusalError(400, f'Index required but not found for "{key}" of one of the types: {kinds}')
        for inner in body.get("prefetch") or ():
            self._check_read(indexes, inner)

    def answer(self, method, path, body):
        store = self.store
        if path in ("/aliases", "/collections"):
            return store.get_aliases() if path == "/aliases" else store.get_collections()
        if path == "/collections/aliases":
            return store.update_collection_aliases(models.ChangeAliasesOperation(**body).actions)
        name, route = re.fullmatch(r"/collections/([^/]+)/?(.*)", path).groups()
        name = {alias.alias_name: alias.collection_name for alias in store.get_aliases().aliases}.get(name, name)
        indexes = self.indexes.setdefault(name, {})
        match method, route:
            case "GET", "exists":
                return {"exists": store.collection_exists(name)}
            case "GET", "":
                info = to_jsonable_python(store.get_collection(name))
                info["config"]["strict_mode_config"] = {"enabled": bool(self.strict), **self.strict}
                return info | {"payload_schema": {key: {"data_type": k, "points": 0} for key, k in indexes.items()}}
            case "PUT", "":
                new = models.CreateCollection(**body)
                return store.create_collection(name, new.vectors, new.sparse_vectors, metadata=new.metadata)
            case "PATCH", "":
                return store.update_collection(name, metadata=body["metadata"])
            case "DELETE", "":
                return store.delete_collection(name)
            case "PUT", "index":
                self._limit("max_payload_index_count", len(indexes) + 1)
                indexes[body["field_name"]] = body["field_schema"]
            case "PUT", "points":
                self._limit("upsert_max_batchsize", len(body["points"]))
                self._limit("write_rate_limit", len(body["points"]), 429)
                store.upsert(name, models.PointsList(**body).points)
            case "POST", "points/delete":
                self._limit("write_rate_limit", len(body["points"]), 429)
                store.delete(name, models.PointIdsList(**body))
            case "POST", "points":
                self._limit("read_rate_limit", len(body["ids"]), 429)
                return store.retrieve(name, body["ids"], with_vectors=body["with_vector"])
            case "POST", "points/scroll":
                self._check_read(indexes, body)
                asked = models.ScrollRequest(**body)
                points, offset = store.scroll(
                    name, asked.filter, asked.limit, offset=asked.offset, with_payload=asked.with_payload
                )
                return {"points": points, "next_page_offset": offset}
            case "POST", "points/query":
                self._check_read(indexes, body)
                return store.query_batch_points(name, [models.QueryRequest(**body)])[0]
            case _:
                raise RefusalError(404, f"No route {method} {path}")
        return _DONE
