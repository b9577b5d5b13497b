"""Glewlwyd, an OpenID Connect provider from Debian, on loopback and over TLS."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import requests
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from tests.builders import require
from tests.system.processes import free_port, wait_for

_SCHEMA = Path("/usr/share/dbconfig-common/data/glewlwyd/install/sqlite3")
_ADMIN = {"username": "admin", "password": "password"}  # As the schema makes it.
_SCOPES = ["openid", "profile", "email"]
_CONFIGURATION = """
bind_address="127.0.0.1"
port={port}
external_url="https://localhost:{port}"
api_prefix="api"
login_url="login.html"
log_mode="console"
log_level="ERROR"
user_module_path="/usr/lib/glewlwyd/user"
user_middleware_module_path="{folder}/no-middleware"
client_module_path="/usr/lib/glewlwyd/client"
user_auth_scheme_module_path="/usr/lib/glewlwyd/scheme"
plugin_module_path="/usr/lib/glewlwyd/plugin"
use_secure_connection=true
secure_connection_key_file="{certificate}"
secure_connection_pem_file="{certificate}"
database={{ type="sqlite3"; path="{folder}/glewlwyd.sqlite3"; }};
"""


class Provider:
    """A running Glewlwyd, which is set up through its own API."""

    def __init__(self, port, certificate):
        self._api = f"https://localhost:{port}/api"
        self._certificate = certificate
        self.issuer = f"{self._api}/oidc"
        self._admin = wait_for(lambda: self._signed_in(_ADMIN))
        for scope in _SCOPES[1:]:
            self._admin("POST", "scope/", {"name": scope, "password_required": False})
        self._admin("POST", "mod/plugin/", _plugin(self.issuer))

    def register(self, client_id, secret, redirect_uri, method):
        """Adds the one client, which must authenticate by this method."""
        self._client = {
            "client_id": client_id,
            "password": secret,
            "confidential": True,
            "enabled": True,
            "redirect_uri": [redirect_uri],
            "authorization_type": ["code"],
            "token_endpoint_auth_method": [method],
            "scope": [],
        }
        self._admin("POST", "client/", self._client)

    def allow_only(self, method):
        changed = self._client | {"token_endpoint_auth_method": [method]}
        self._admin("PUT", f"client/{changed['client_id']}", changed)

    def authorize(self, url, email, is_verified=True):
        """Makes a user who signs in and consents. Gives the URL that they are sent back to."""
        account = {"username": email.partition("@")[0], "password": "a long password"}
        # Of the properties that a user has from the start, this one is free to hold the claim.
        claims = {"email": email, "user-code": "yes" if is_verified else "no"}
        self._admin("POST", "user/", account | claims | {"scope": _SCOPES, "enabled": True})
        user = self._signed_in(account)
        user("PUT", f"auth/grant/{self._client['client_id']}", {"scope": " ".join(_SCOPES)})
        return user("GET", url.removeprefix(f"{self._api}/") + "&g_continue").headers["Location"]

    def _signed_in(self, account):
        """A function that calls the API as this user."""
        session = requests.Session()

        def call(method, path, body=None):
            options = {"verify": self._certificate, "allow_redirects": False}
            answer = session.request(method, f"{self._api}/{path}", json=body, **options)
            assert answer.ok, (path, answer.status_code, answer.text)
            return answer

        call("POST", "auth/", account)
        return call


@contextmanager
def running_glewlwyd(folder, certificate):
    program = require(shutil.which("glewlwyd"), "needs Debian's glewlwyd")
    port = free_port()
    with closing(sqlite3.connect(folder / "glewlwyd.sqlite3")) as database:
        database.executescript(f"PRAGMA synchronous=OFF; {_SCHEMA.read_text()}")
    (folder / "no-middleware").mkdir()
    file = folder / "glewlwyd.conf"
    file.write_text(_CONFIGURATION.format(port=port, folder=folder, certificate=certificate))
    with subprocess.Popen([program, f"--config-file={file}"]) as process:
        try:
            yield Provider(port, str(certificate))
        finally:
            process.terminate()


def _plugin(issuer):
    key = rsa.generate_private_key(65537, 2048)
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    public = key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    verified = {"name": "email_verified", "user-property": "user-code", "type": "boolean"}
    verified |= {"boolean-value-true": "yes", "boolean-value-false": "no", "mandatory": True}
    parameters = {
        "iss": issuer,
        "jwt-type": "rsa",
        "jwt-key-size": "256",
        "key": private.decode(),
        "cert": public.decode(),
        "access-token-duration": 600,
        "auth-type-code-enabled": True,
        "pkce-allowed": True,
        "pkce-required": True,
        "email-claim": "mandatory",
        "claims": [verified],
    }
    return {"module": "oidc", "name": "oidc", "parameters": parameters}
