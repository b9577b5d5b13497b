"""A mock API server whose objects change, and whose watches go wrong on request."""

import json
import socket
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.builders import observed

PATHS = {
    "Pod": "/api/v1/pods",
    "Node": "/api/v1/nodes",
    "Event": "/api/v1/events",
    "PodGroup": "/apis/scheduling.x-k8s.io/v1alpha1/podgroups",
}


def error_event(code, **details):
    return json.dumps({"type": "ERROR", "object": {"code": code, "details": details}}) + "\n"


class ChangingCluster(ThreadingHTTPServer):
    """Serves the kinds in `objects`, and the ConfigMaps in `config_maps`."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.version = "v1.34.3"
        self.objects = {PATHS[kind]: {} for kind in ("Pod", "Node", "Event")}
        self.config_maps = {}
        self.revision = 1
        self.log = []  # Of (revision, path, line).
        self.requests = []  # Of (time, path, query).
        self.refusals = {}  # A status by (path, "list" or "watch"), for as long as it is here.
        self.next_watches = defaultdict(
            list
        )  # By path: (status, headers), a body, or None to hang.
        self.is_down = False
        self.generation = 0
        self.changed = threading.Condition()

    def put(self, content, uid="first", is_told=True):
        content = observed(content)
        content["metadata"]["uid"] = uid
        self._change("MODIFIED", content, is_told)

    def delete(self, content, is_told=True):
        self._change("DELETED", observed(content), is_told)

    def bookmark(self, kind):
        with self.changed:
            self.revision += 100
            content = {"metadata": {"resourceVersion": str(self.revision)}}
            self._tell(PATHS[kind], "BOOKMARK", content)

    def end_watches(self):
        with self.changed:
            self.generation += 1
            self.changed.notify_all()

    def asked(self, kind, verb):
        """The time and the query of each list, or of each watch."""
        own = [(when, query) for when, path, query in self.requests if path == PATHS[kind]]
        return [each for each in own if ("watch" in each[1]) == (verb == "watch")]

    def _change(self, change, content, is_told):
        path = PATHS[content["kind"]]
        with self.changed:
            self.revision += 1
            content["metadata"]["resourceVersion"] = str(self.revision)
            self.objects[path][content["metadata"]["name"]] = content
            if change == "DELETED":
                del self.objects[path][content["metadata"]["name"]]
            if is_told:
                self._tell(path, change, content)

    def _tell(self, path, change, content):
        self.log.append(
            (self.revision, path, json.dumps({"type": change, "object": content}) + "\n")
        )
        self.changed.notify_all()

    def handle_error(self, request, client_address):
        """A watcher hangs up whenever it likes."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        cluster = self.server
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        cluster.requests.append((time.time(), url.path, query))
        if cluster.is_down:
            self._hang_up()
        elif url.path == "/version":
            self._answer(200, {"gitVersion": cluster.version})
        elif found := cluster.config_maps.get(url.path):
            self._answer(200, found)
        elif status := cluster.refusals.get((url.path, "watch" if "watch" in query else "list")):
            self._answer(status)
        elif url.path not in cluster.objects:
            self._answer(404)
        elif "watch" in query:
            self._watch(url.path, int(query["resourceVersion"]), int(query["timeoutSeconds"]))
        else:
            with cluster.changed:
                metadata = {"resourceVersion": str(cluster.revision)}
                items = list(cluster.objects[url.path].values())
            self._answer(200, {"metadata": metadata, "items": items})

    def _watch(self, path, revision, seconds):
        cluster = self.server
        generation = cluster.generation
        planned = cluster.next_watches[path].pop(0) if cluster.next_watches[path] else ""
        if isinstance(planned, tuple):
            self._answer(planned[0], headers=planned[1])
            return
        self.send_response(200)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        if planned is None:
            self.rfile.read(1)
            return
        deadline = time.monotonic() + seconds
        while not planned and time.monotonic() < deadline:
            with cluster.changed:
                if generation != cluster.generation:
                    break
                lines = [line for at, of, line in cluster.log if of == path and at > revision]
                revision = cluster.revision
                if not lines:
                    cluster.changed.wait(deadline - time.monotonic())
            for line in lines:
                self._chunk(line[:20])
                self._chunk(line[20:])
        if planned:
            self._chunk(planned)
        self._chunk("")

    def _chunk(self, text):
        self.wfile.write(f"{len(text):x}\r\n{text}\r\n".encode())

    def _answer(self, status, content=None, headers=None):
        body = json.dumps(content or {}).encode()
        self.send_response(status)
        for name, value in {**(headers or {}), "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def _hang_up(self):
        self.close_connection = True
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_RDWR)

    def log_message(self, *arguments):
        pass


@contextmanager
def changing_cluster():
    with ChangingCluster() as cluster:
        threading.Thread(target=cluster.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield cluster
        finally:
            cluster.end_watches()
            cluster.shutdown()
