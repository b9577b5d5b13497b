"""A receiver of webhooks on loopback, whose answers each test sets."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def webhook_receiver():
    """Each request takes the next of `answers`, else 200. One is a status, or a function of the handler."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            request = SimpleNamespace(path=self.path, headers=dict(self.headers), body=body)
            request.payload = json.loads(body)
            receiver.requests.append(request)
            answer = receiver.answers.pop(0) if receiver.answers else 200
            with suppress(ConnectionError):
                answer(self) if callable(answer) else self.reply(answer)

        def reply(self, status, content="ok", headers=()):
            self.send_response(status)
            for name, value in headers:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        prefix = f"http://127.0.0.1:{server.server_port}/services"
        receiver = SimpleNamespace(prefix=prefix, requests=[], answers=[])
        threading.Thread(target=server.serve_forever, args=[0.002], daemon=True).start()
        yield receiver
        server.shutdown()
