"""A user's signed-in connections to one API server, renewed for as long as a command runs."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import quote

import urllib3

from schedviz.inputs.live.access import Access, find_access
from schedviz.inputs.live.credentials import credentials_for
from schedviz.inputs.live.flags import ClusterFlags
from schedviz.inputs.live.pools import open_pool
from schedviz.kube.errors import InputError

SECONDS_BETWEEN_ATTEMPTS = 10  # So that refused credentials do not run a plugin for each request.


@dataclass
class Session:
    """A pool of connections, and the headers that each request on them carries."""

    pool: urllib3.PoolManager
    headers: urllib3.HTTPHeaderDict
    began: float
    expires: float
    was_accepted: bool = False


class Sessions:
    """Gives any thread the current Session, and makes the next when that expires or is refused."""

    def __init__(self, flags: ClusterFlags) -> None:
        self.access = find_access(flags)
        # `kubectl config use-context` must not move a running command to another cluster or user.
        self._flags = replace(flags, context=self.access.context)
        self._lock = threading.Lock()
        self._current = _begin(self.access)

    def current(self) -> Session:
        with self._lock:
            if time.time() >= self._current.expires:
                self._renew()
            return self._current

    def after_refusal(self, refused: Session) -> Session | None:
        """Another session to try, unless this one is too new for that to help."""
        with self._lock:
            if self._current is refused:
                is_new = time.time() - refused.began < SECONDS_BETWEEN_ATTEMPTS
                if is_new and not refused.was_accepted:
                    return None
                self._renew()
            return self._current

    def drop_connections(self) -> None:
        self._current.pool.clear()

    def _renew(self) -> None:
        """The kubeconfig is read again, since signing in anew often rewrites it."""
        with suppress(InputError):  # It may be gone by now, or have been a pipe.
            access = find_access(self._flags)
            if access.cluster.server == self.access.cluster.server:
                self.access = access
        self._current = _begin(self.access)


def _begin(access: Access) -> Session:
    credentials = credentials_for(access)
    pool = open_pool(access.cluster, credentials.certificate, credentials.key)
    user = access.user
    fields = [
        ("Accept", "application/json"),
        ("User-Agent", "schedviz"),
        ("Authorization", credentials.authorization),
        ("Impersonate-User", user.as_user),
        ("Impersonate-Uid", user.as_uid),
        *(("Impersonate-Group", group) for group in user.as_groups),
    ]
    for key, values in user.as_user_extra.items():
        fields += [(f"Impersonate-Extra-{quote(key, safe='')}", value) for value in values]
    # Headers go out as Latin-1, and the API server reads them as UTF-8.
    headers = [(name, value.encode(errors="replace").decode("latin-1")) for name, value in fields]
    given = urllib3.HTTPHeaderDict([(name, value) for name, value in headers if value])
    return Session(pool, given, time.time(), credentials.expires)
