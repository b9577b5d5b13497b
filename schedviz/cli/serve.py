"""`schedviz serve`: the web server, a worker and the sweeper, stopped together."""

import os
import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from contextlib import suppress

import click
from waitress.server import create_server

from schedviz.cli.installation import prepare
from schedviz.kube.limits import MAX_BYTES

HOST = "127.0.0.1"


def listen(port: int, or_any: bool) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if or_any:
            return socket.create_server((HOST, 0))
        cause = os.strerror(error.errno or 0).lower()
        raise click.BadParameter(
            f"cannot listen on {port}: {cause}.", param_hint="--port"
        ) from None


def run_server(listener: socket.socket, open_browser: bool) -> None:
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, signal.default_int_handler)
    owner = prepare()
    from django.conf import settings

    from schedviz.accounts.links import sign_in_path
    from schedviz.scenarios.lifecycle import requeue_unfinished
    from schedviz.scenarios.sweeper import keep_sweeping
    from schedviz.site.wsgi import application

    server = create_server(
        application, sockets=[listener], threads=8, max_request_body_size=MAX_BYTES + 2**24
    )
    link = f"http://{HOST}:{listener.getsockname()[1]}{sign_in_path(owner.user)}"
    stopping = threading.Event()
    if settings.EMBEDDED_BROKER:
        requeue_unfinished()
    worker = threading.Thread(target=_keep_a_worker, args=[stopping], daemon=True)
    worker.start()
    threading.Thread(target=keep_sweeping, args=[stopping], daemon=True).start()
    click.echo(f"Sign in: {link}\nData is in {settings.DATA_DIR}. Ctrl-C stops schedviz.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    try:
        with suppress(KeyboardInterrupt):
            server.run()
    finally:
        stopping.set()
        worker.join()


def _keep_a_worker(stopping: threading.Event) -> None:
    # -P keeps the current folder off the path, and a session of its own keeps Ctrl-C away from it.
    command = [sys.executable, "-P", "-m", "schedviz.cli.worker"]
    while not stopping.is_set():
        with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as worker:
            while worker.poll() is None and not stopping.wait(0.5):
                pass
            worker.kill()
        if not stopping.wait(1):
            click.echo("The worker stopped. Starting another.", err=True)
