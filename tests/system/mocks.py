"""An HTTP server on loopback, for the answers that a real one gives only on a bad day."""

import email
import gzip
import json
import socket
import threading
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from tests.builders import node, observed, pod


class Request(NamedTuple):
    """A request that a mock server got."""

    path: str
    query: dict[str, str]
    headers: Any
    body: bytes
    certificate: str = ""  # The common name in the client's.


class Reply(NamedTuple):
    """What a mock server is to answer."""

    status: int = 200
    body: Any = b""  # Bytes, or a value to send as JSON.
    headers: dict[str, str] = {}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0))
        peer = self.connection.getpeercert() if self.server.tls else None
        name = peer["subject"][0][0][1] if peer else ""
        request = Request(url.path, dict(parse_qsl(url.query)), self.headers, body, name)
        self.server.requests.append(request)
        status, content, headers = self.server.answer(request)
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_GET

    def log_message(self, *arguments):
        pass


@contextmanager
def mock_server(answer, tls=None):
    """`answer` turns a Request into a Reply. The server has a `url`, and its `requests`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.answer, server.requests, server.tls = answer, [], tls
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def page(*objects, next=""):
    items = [
        {k: v for k, v in observed(each).items() if k not in ("kind", "apiVersion")}
        for each in objects
    ]
    return Reply(200, {"metadata": {"continue": next}, "items": items})


def mock_api_server(replies=None):
    """Answers each path with its replies in turn, and after those with the last of them."""
    usual = {
        "/version": [Reply(200, {"gitVersion": "v1.34.3"})],
        "/api/v1/nodes": [page(node("a"))],
        "/api/v1/pods": [page(pod("p"))],
    }
    replies, asked = usual | (replies or {}), Counter()

    def answer(request):
        asked[request.path] += 1
        return replies.get(request.path, [Reply(404)])[: asked[request.path]][-1]

    return mock_server(answer)


class Upload(NamedTuple):
    """The scenario's name and the file in a request from `schedviz push`."""

    name: str
    file_name: str
    content: bytes  # Unpacked.


def upload_in(request):
    head = f"Content-Type: {request.headers['Content-Type']}\n\n".encode()
    name, file = email.message_from_bytes(head + request.body).get_payload()
    content = gzip.decompress(file.get_payload(decode=True))
    return Upload(name.get_payload(), file.get_filename(), content)


@contextmanager
def dead_url(listening=False):
    """A port of our own that refuses connections or, if `listening`, never answers them."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        if listening:
            held.listen()
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def complaint(result):
    """The one line of a command that was run by CliRunner and exited 2."""
    assert (result.exit_code, result.stdout) == (2, ""), result.output or repr(result.exception)
    [line] = result.stderr.splitlines()
    return line.removeprefix("schedviz: ")
