"""The watcher's two links, on loopback: one that can be cut, and one that is listened to."""

import gzip
import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

import requests

from tests.system.mocks import Reply, mock_server


class Cable(socketserver.ThreadingTCPServer):
    """Passes bytes to a port and back. A cut tells neither end, and its connections never recover."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, far_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.port = self.server_address[1]
        self.far_port = far_port
        self.severed = threading.Event()

    @contextmanager
    def cut(self):
        self.severed.set()
        try:
            yield
        finally:
            self.severed = threading.Event()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        severed = self.server.severed
        near = self.request
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self.server.far_port)) as far,
        ):
            while True:
                [source, *_], _, _ = select.select([near, far], [], [])
                data = source.recv(2**16)
                if severed.is_set():
                    break
                if not data:
                    return
                (far if source is near else near).sendall(data)
            while near.recv(2**16):
                pass


@contextmanager
def cable_to(port):
    with Cable(port) as cable:
        threading.Thread(target=cable.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield cable
        finally:
            cable.shutdown()


@contextmanager
def tap_on(url):
    """A proxy that keeps its `requests`. While `is_deaf`, it passes them on and loses the answers."""

    def answer(request):
        headers = {name: request.headers[name] for name in ("Authorization", "Content-Type")}
        try:
            reply = requests.post(
                url + request.path, request.body, params=request.query, headers=headers
            )
        except requests.RequestException:
            return Reply(502)
        return Reply(504) if tap.is_deaf else Reply(reply.status_code, reply.content)

    with mock_server(answer) as tap:
        tap.is_deaf = False
        yield tap


def all_sent_through(tap):
    """Every header, query and body, unpacked."""
    return b"".join(
        f"{each.path}{each.query}{each.headers}".encode() + gzip.decompress(each.body)
        for each in list(tap.requests)
    )
