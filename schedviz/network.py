"""Describes a failed HTTP request in words, with nothing of its credentials in them."""

import re
import ssl
from collections.abc import Iterator

import socks
from urllib3.exceptions import LocationValueError, ProxyError

_PROXY_REFUSAL = re.compile(r"Tunnel connection failed: (?P<status>[0-9]{3})")


def address_of(url: str) -> str:
    return re.sub(r"(^|(?<=//))[^/]*@", "", url)


def why_unreachable(error: BaseException) -> str:
    causes = list(_causes(error))
    is_proxied = any(isinstance(each, ProxyError | socks.ProxyError) for each in causes)
    through = " (through the proxy)" if is_proxied else ""
    return next(filter(None, map(_in_words, reversed(causes))), "the connection failed") + through


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        wrapped = (each for each in error.args if isinstance(each, BaseException))
        error = error.__cause__ or next(wrapped, None) or error.__context__


def _in_words(error: BaseException) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its TLS certificate is not trusted ({error.verify_message.rstrip('.')})"
    if isinstance(error, ssl.SSLError):
        reason = getattr(error, "reason", None) or "a certificate or key cannot be read"
        return f"TLS failed ({reason.lower().replace('_', ' ')})"
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, LocationValueError):
        return "this is not a valid URL"
    refusal = _PROXY_REFUSAL.match(str(error))
    if isinstance(error, socks.SOCKS5AuthError) or (refusal and refusal["status"] == "407"):
        return "the user name or password is missing or wrong"
    if refusal:
        return f"HTTP {refusal['status']}"
    return error.strerror.lower() if isinstance(error, OSError) and error.strerror else ""
