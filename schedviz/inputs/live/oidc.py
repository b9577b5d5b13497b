"""kubectl's `oidc` auth-provider: an ID token, which a refresh token renews."""

import base64
import tempfile
import time
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote_plus

import msgspec
import urllib3
import yaml
from urllib3.exceptions import HTTPError

from schedviz.inputs.live.kubeconfig import Cluster, read_document
from schedviz.inputs.live.pools import open_pool
from schedviz.kube.errors import InputError, Origin
from schedviz.network import address_of, why_unreachable

ISSUER_SECONDS = 30
_MARGIN_SECONDS = 10

_Answer = TypeVar("_Answer")


class _Claims(msgspec.Struct):
    exp: float


class _Discovery(msgspec.Struct):
    token_endpoint: str


class _Tokens(msgspec.Struct):
    id_token: str
    refresh_token: str = ""


def id_token(config: dict[str, str], entry: tuple[Path, str] | None) -> tuple[str, float]:
    """A token and when it expires. New tokens are saved to `entry`, a user's file and name."""
    token = config.get("id-token", "")
    if _expiry(token) <= time.time():
        tokens = _refreshed(config)
        token = tokens.id_token
        if entry:  # A refresh token may work only once, and kubectl will need the next.
            refresh_token = tokens.refresh_token or config["refresh-token"]
            _save(*entry, {"id-token": token, "refresh-token": refresh_token})
    return token, _expiry(token)


def _expiry(token: str) -> float:
    try:
        claims = base64.urlsafe_b64decode(token.split(".")[1] + "==")
        return msgspec.json.decode(claims, type=_Claims).exp - _MARGIN_SECONDS
    except (IndexError, ValueError, msgspec.DecodeError):
        return 0


def _refreshed(config: dict[str, str]) -> _Tokens:
    if not all(config.get(each) for each in ("refresh-token", "idp-issuer-url", "client-id")):
        raise InputError("the kubeconfig's id-token has expired: sign in to the cluster again")
    url = config["idp-issuer-url"].rstrip("/") + "/.well-known/openid-configuration"
    endpoint = _ask(config, _Discovery, "GET", url).token_endpoint
    grant = {"grant_type": "refresh_token", "refresh_token": config["refresh-token"]}
    client, secret = config["client-id"], config.get("client-secret", "")

    def post(fields: dict[str, str], headers: dict[str, str]) -> _Tokens:
        options = {"fields": grant | fields, "headers": headers, "encode_multipart": False}
        return _ask(config, _Tokens, "POST", endpoint, **options)

    # Issuers differ on where a client names itself, and kubectl tries both places too.
    try:
        basic = f"{quote_plus(client)}:{quote_plus(secret)}"
        return post({}, urllib3.make_headers(basic_auth=basic))
    except InputError:
        return post({"client_id": client} | ({"client_secret": secret} if secret else {}), {})


def _ask(
    config: dict[str, str], answer: type[_Answer], method: str, url: str, **options: Any
) -> _Answer:
    issuer = Cluster(
        url,
        certificate_authority=config.get("idp-certificate-authority", ""),
        certificate_authority_data=config.get("idp-certificate-authority-data", ""),
    )
    try:
        with open_pool(issuer) as pool:
            response = pool.request(method, url, timeout=ISSUER_SECONDS, retries=False, **options)
        return msgspec.json.decode(response.data, type=answer)
    except (HTTPError, OSError) as error:
        raise InputError(f"cannot reach {address_of(url)}: {why_unreachable(error)}") from None
    except (msgspec.DecodeError, UnicodeError):
        raise InputError(
            f"{address_of(url)} did not renew the kubeconfig's id-token (HTTP {response.status}): "
            "sign in to the cluster again"
        ) from None


def _save(path: Path, user: str, tokens: dict[str, str]) -> None:
    """Replace the file in one step, so that a crash cannot leave half a kubeconfig."""
    document = read_document(path)
    try:
        entry = next(each for each in document["users"] if each["name"] == user)
        entry["user"]["auth-provider"]["config"].update(tokens)
    except (StopIteration, LookupError, TypeError):
        return  # The file has changed, or was a pipe.
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            copy = Path(folder, target.name)
            copy.write_text(yaml.safe_dump(document, sort_keys=False))
            copy.chmod(target.stat().st_mode)
            copy.replace(target)
    except OSError as error:
        cause = f"the renewed id-token cannot be saved here: {str(error.strerror).lower()}"
        raise InputError(cause, Origin(str(path))) from None
