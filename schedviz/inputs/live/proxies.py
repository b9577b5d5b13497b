"""Chooses the proxy for a server by Go's rules, which kubectl follows and Python's do not."""

import os
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from urllib3.exceptions import LocationParseError
from urllib3.util import Url, parse_url

from schedviz.kube.errors import InputError

_SCHEMES = ("http", "https", "socks5", "socks5h")


def proxy_for(server: str, proxy_url: str = "") -> Url | None:
    """A cluster's own `proxy_url` always holds, even for loopback and whatever NO_PROXY says."""
    if proxy_url:
        return _parsed(proxy_url, "the kubeconfig's proxy-url")
    url = parse_url(server)
    name = f"{url.scheme}_proxy".upper()
    proxy = _variable(name)
    if not proxy or _is_exempt(url):
        return None
    return _parsed(proxy, f"${name}")


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


def _variable(name: str) -> str:
    return os.environ.get(name) or os.environ.get(name.lower(), "")


def _parsed(proxy: str, source: str) -> Url:
    try:
        url = parse_url(proxy.strip() if "://" in proxy else f"http://{proxy.strip()}")
    except LocationParseError:
        url = Url()
    if url.scheme not in _SCHEMES or not url.host:
        raise InputError(f"{source} is not the URL of an http, https or socks5 proxy")
    return url


def _is_exempt(url: Url) -> bool:
    host = (url.host or "").strip("[]")
    port = url.port or (443 if url.scheme == "https" else 80)
    rules = (each.strip() for each in _variable("NO_PROXY").lower().split(","))
    return is_loopback(host) or any(_matches(rule, host, port) for rule in rules if rule)


def _matches(rule: str, host: str, port: int) -> bool:
    """A rule is *, a network, or an address or a domain that may have a port."""
    if rule == "*":
        return True
    address = _address(host)
    if "/" in rule:
        try:
            return address is not None and address in ip_network(rule, strict=False)
        except ValueError:
            return False
    name = rule if _address(rule) else rule.removesuffix(f":{port}")
    if address:
        return address == _address(name)
    if name.startswith((".", "*.")):  # Only what is under the domain.
        return host.endswith(name.removeprefix("*"))
    return host == name or host.endswith(f".{name}")


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.strip("[]"))
    except ValueError:
        return None
