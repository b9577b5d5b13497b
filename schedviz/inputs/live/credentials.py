"""What proves who the user is, from whichever source a kubeconfig names."""

import base64
import math
import time
from dataclasses import dataclass, field
from pathlib import Path

from schedviz.inputs.live import exec_plugin, oidc
from schedviz.inputs.live.access import Access
from schedviz.inputs.live.kubeconfig import User, data_or_file, read_file
from schedviz.kube.errors import InputError, Origin, quoted

FILE_SECONDS = 60  # A service account's token is replaced at least two minutes before it expires.

_SUCCESSORS = {"gcp": "gke-gcloud-auth-plugin", "azure": "kubelogin"}


@dataclass(frozen=True)
class Credentials:
    """An Authorization header, a client certificate with its key, both or neither."""

    authorization: str = field(default="", repr=False)
    certificate: bytes = b""
    key: bytes = field(default=b"", repr=False)
    expires: float = math.inf  # The `time.time()` at which to ask for them again.


def credentials_for(access: Access) -> Credentials:
    """Raises InputError. A credential plugin is run only if the user has nothing else."""
    user = access.user
    certificate, key = _client_certificate(user)
    expires = time.time() + FILE_SECONDS if user.token_file or user.client_certificate else math.inf
    if authorization := _written_authorization(user):
        return Credentials(authorization, certificate, key, expires)
    if user.auth_provider:
        _require_oidc(user.auth_provider.name)
        token, token_expires = oidc.id_token(user.auth_provider.config, access.user_entry)
        return Credentials(f"Bearer {token}", certificate, key, min(expires, token_expires))
    if user.exec and not certificate:
        status = exec_plugin.run(user.exec, access.cluster)
        return Credentials(
            f"Bearer {status.token.strip()}" if status.token else "",
            status.client_certificate_data.encode(),
            status.client_key_data.encode(),
            status.expiration_timestamp.timestamp() if status.expiration_timestamp else math.inf,
        )
    return Credentials("", certificate, key, expires)


def _client_certificate(user: User) -> tuple[bytes, bytes]:
    data = user.client_certificate_data
    certificate = data_or_file(data, user.client_certificate, "client-certificate")
    if not certificate:
        return b"", b""
    key = data_or_file(user.client_key_data, user.client_key, "client-key")
    if not key:
        raise InputError("a client certificate needs its key. Name one with --client-key")
    return certificate, key


def _written_authorization(user: User) -> str:
    if token := _token(user):
        return f"Bearer {token}"
    if user.username:
        return f"Basic {base64.b64encode(f'{user.username}:{user.password}'.encode()).decode()}"
    return ""


def _token(user: User) -> str:
    """The file's token wins, since it is the one that gets replaced."""
    if not user.token_file or (user.token and not Path(user.token_file).is_file()):
        return user.token.strip()
    token = read_file(Path(user.token_file)).decode("utf-8-sig", "replace").strip() or user.token
    if not token:
        raise InputError("this token file is empty", Origin(user.token_file))
    return token


def _require_oidc(provider: str) -> None:
    if provider in _SUCCESSORS:
        raise InputError(
            f"the {provider} auth-provider was removed in kubectl 1.26. "
            f"Have the kubeconfig run {_SUCCESSORS[provider]}"
        )
    if provider != "oidc":
        raise InputError(f"there is no auth-provider named {quoted(provider)}")
