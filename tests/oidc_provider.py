"""An OpenID Connect provider on loopback, which signs in whoever it is told to."""

from contextlib import contextmanager

import pytest
import requests
from oidc_provider_mock import run_server_in_thread


@contextmanager
def running_provider():
    with pytest.MonkeyPatch.context() as patch, run_server_in_thread() as server:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        yield f"http://localhost:{server.server_port}"


def add_user(issuer, subject, **claims):
    requests.put(f"{issuer}/users/{subject}", json=claims).raise_for_status()
