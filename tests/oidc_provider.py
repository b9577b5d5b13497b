"""An OpenID Connect provider on loopback, which signs in whoever it is told to."""

from contextlib import contextmanager

import requests
from oidc_provider_mock import run_server_in_thread


@contextmanager
def running_provider():
    with run_server_in_thread() as server:
        yield f"http://localhost:{server.server_port}"


def add_user(issuer, subject, **claims):
    requests.put(f"{issuer}/users/{subject}", json=claims).raise_for_status()
