"""nginx on loopback, with the `server` block that the manual gives."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.builders import require
from tests.operations.stacks import ROOT
from tests.system.processes import wait_for

# What a distribution's nginx.conf would hold, with nothing outside the test's folder.
_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    %s
}
"""


@contextmanager
def running_nginx(folder, port, certificate, upstream):
    program = require(shutil.which("nginx"), "needs nginx")
    manual = (ROOT / "docs/deployment.md").read_text()
    server = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    for given, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "schedviz.example.com": "localhost",
        "/etc/ssl/schedviz.crt": str(certificate),
        "/etc/ssl/schedviz.key": str(certificate),
        "/var/log/nginx/": f"{folder}/",
        "http://127.0.0.1:8000": upstream,
    }.items():
        assert given in server
        server = server.replace(given, ours)
    (folder / "nginx.conf").write_text(_CONFIGURATION % server)
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_for(lambda: _is_listening(port))
            yield
        finally:
            process.terminate()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
