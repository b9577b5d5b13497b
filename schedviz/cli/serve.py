"""`schedviz serve`: the web server, a worker, the reaper and the follower, stopped together."""

import errno
import os
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from ipaddress import IPv4Address, IPv6Address
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click
from waitress.server import create_server

from schedviz.cli.children import keep_a_follower, keep_a_watcher, keep_a_worker
from schedviz.cli.installation import prepare
from schedviz.cli.watch import WatchOptions
from schedviz.inputs.limits import MAX_BYTES

if TYPE_CHECKING:
    from schedviz.accounts.models import Membership

Address = IPv4Address | IPv6Address

_THIS_MACHINE = ("127.0.0.1", "::1", "localhost")
_OWN_TOKEN = "schedviz serve --watch"


def listen(host: Address, port: int, or_any: bool) -> socket.socket:
    family = socket.AF_INET6 if host.version == 6 else socket.AF_INET
    try:
        return socket.create_server((str(host), port), family=family)
    except OSError as error:
        if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            cause = f"{host} is not an address of this machine."
            raise click.BadParameter(cause, param_hint="--host") from None
        if or_any:
            return listen(host, 0, or_any=False)
        cause = os.strerror(error.errno or 0).lower()
        raise click.BadParameter(
            f"cannot listen on {port}: {cause}.", param_hint="--port"
        ) from None


def run_server(
    listener: socket.socket,
    url: str,
    proxy: Address | None,
    open_browser: bool,
    watched: WatchOptions | None = None,
) -> None:
    host, port = listener.getsockname()[:2]
    own_url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    if url or host not in _THIS_MACHINE:
        os.environ["SCHEDVIZ_PUBLIC_URL"] = url or own_url  # The worker inherits it.
        # A proxy or a health check may ask for the address that is listened on.
        known = (os.environ.get("SCHEDVIZ_HOSTS"), urlsplit(own_url).netloc.rpartition(":")[0])
        os.environ["SCHEDVIZ_HOSTS"] = ",".join(filter(None, known))
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, signal.default_int_handler)
    owner = prepare()
    from django.conf import settings

    from schedviz.accounts.links import sign_in_path
    from schedviz.jobs.reaper import keep_reaping, requeue_unfinished
    from schedviz.site.wsgi import application

    trust: dict[str, Any] = (
        {"trusted_proxy": str(proxy), "trusted_proxy_headers": "x-forwarded-for"} if proxy else {}
    )
    server = create_server(
        application, sockets=[listener], threads=8, max_request_body_size=MAX_BYTES + 2**24, **trust
    )
    url = settings.PUBLIC_URL or own_url
    link = url + sign_in_path(owner.user)
    children: list[Callable[[threading.Event], None]] = [keep_a_worker, keep_a_follower]
    if watched:
        page, token = _page_and_token(owner, watched.name)
        link += f"?next={page}"
        local_url = own_url.replace("//0.0.0.0", "//127.0.0.1").replace("[::]", "[::1]")
        children.append(partial(keep_a_watcher, replace(watched, url=local_url, token=token)))
    for warning in _warnings(host, url, proxy):
        click.secho(f"Warning: {warning}", fg="yellow", err=True)
    stopping = threading.Event()
    if settings.EMBEDDED_BROKER:
        requeue_unfinished()
    keepers = [threading.Thread(target=keep, args=[stopping], daemon=True) for keep in children]
    for keeper in keepers:
        keeper.start()
    threading.Thread(target=keep_reaping, args=[stopping], daemon=True).start()
    if url != own_url:
        click.echo(f"Listening on {own_url.removeprefix('http://')}.")
    click.echo(f"Sign in: {link}\nData is in {settings.DATA_DIR}. Ctrl-C stops schedviz.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    try:
        with suppress(KeyboardInterrupt):
            server.run()
    finally:
        stopping.set()
        for keeper in keepers:
            keeper.join()


def _page_and_token(owner: "Membership", name: str) -> tuple[str, str]:
    """Of the live cluster that this server watches. The token replaces that of the last start."""
    from schedviz.live.live_clusters import ensure_live_cluster, new_watch_token

    live, _ = ensure_live_cluster(owner.team, name)
    live.tokens.filter(name=_OWN_TOKEN).delete()
    return live.get_absolute_url(), new_watch_token(owner, live, _OWN_TOKEN).secret


def _warnings(host: str, url: str, proxy: Address | None) -> Iterator[str]:
    public = urlsplit(url)
    if public.scheme == "http":
        if host not in _THIS_MACHINE or public.hostname not in _THIS_MACHINE:
            yield (
                "this is plain HTTP, so anyone on the network can read passwords, tokens and clusters. "
                "Put an HTTPS proxy in front, and give its address with --url."
            )
        return
    if host not in _THIS_MACHINE:
        yield "the port itself is plain HTTP. Let only the proxy reach it."
    if not proxy:
        yield (
            "without --proxy everyone seems to come from one address, "
            "so one person's failed sign-ins can lock out all."
        )
