"""Proxies on loopback. Whatever host is asked for, they connect only to their own target."""

import base64
import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

LOGIN = "proxy user:p@ss/wörd"


class _Tunnel(socketserver.StreamRequestHandler):
    rbufsize = 0

    def handle(self):
        with suppress(OSError):
            is_socks = self.rfile.read(1) == b"\x05"
            if self.socks() if is_socks else self.connect():
                self.relay()

    def connect(self):
        host = self.rfile.readline().split()[1].decode().rpartition(":")[0]
        lines = iter(self.rfile.readline, b"\r\n")
        headers = dict(line.decode().strip().split(": ", 1) for line in lines)
        headers = {name.lower(): value for name, value in headers.items()}
        login = base64.b64decode(headers.get("proxy-authorization", "")[6:]).decode()
        is_allowed = self.admit("http", host, login)
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n" if is_allowed else b"HTTP/1.1 407 No\r\n\r\n")
        return is_allowed

    def socks(self):
        login = ""
        if 2 in self.counted():
            self.wfile.write(b"\x05\x02")
            self.rfile.read(1)
            login = f"{self.counted().decode()}:{self.counted().decode()}"
            self.wfile.write(b"\x01\x00" if login == LOGIN else b"\x01\x01")
            if login != LOGIN:
                return False
        else:
            self.wfile.write(b"\x05\x00")
        is_name = self.rfile.read(4)[3] == 3
        host = self.counted().decode() if is_name else socket.inet_ntoa(self.rfile.read(4))
        self.rfile.read(2)
        self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
        return self.admit("socks5", host, login)

    def counted(self):
        return self.rfile.read(self.rfile.read(1)[0])

    def admit(self, protocol, host, login):
        self.server.tunnels.append(f"{protocol} to {host}" + " signed in" * bool(login))
        return login in ("", LOGIN)

    def relay(self):
        with socket.create_connection(("127.0.0.1", self.server.target)) as target:
            other = {self.connection: target, target: self.connection}
            while True:
                for source in select.select(list(other), [], [])[0]:
                    if not (data := source.recv(2**16)):
                        return
                    other[source].sendall(data)


@contextmanager
def proxy_to(port, tls=None):
    """It speaks both HTTP's CONNECT and SOCKS 5. The server has an `address`, and its `tunnels`."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Tunnel) as server:
        server.daemon_threads, server.target, server.tunnels = True, port, []
        server.address = f"127.0.0.1:{server.server_address[1]}"
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
