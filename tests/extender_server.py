"""An extender on loopback whose replies each test sets."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def extender_server(**replies):
    """Gives its URL and the calls that it got. A reply is JSON, or a function of the handler."""
    calls = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            calls.append((verb := self.path.rpartition("/")[2], json.loads(body or "null")))
            with suppress(ConnectionError):
                replies[verb](self) if callable(replies[verb]) else self.reply(replies[verb])

        do_GET = do_POST

        def reply(self, content, status=200, **headers):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/gpu", calls
        server.shutdown()
