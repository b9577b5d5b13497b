"""CEL's IP addresses and CIDRs. Their bytes are their canonical text, so `string` gives that."""

import re
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.plugins.dynamic_resources.cel.functions import Function, succeeds

_PREFIX_LENGTH = re.compile(r"0|[1-9][0-9]{0,2}")
_BROADCAST = IPv4Address("255.255.255.255")
_ANY_SUBNET = Rule.CEL_CIDRS_CONTAIN_ANY_SUBNET


def _address(value: str | bytes) -> IPv4Address | IPv6Address:
    address = ip_address(_text(value))
    if isinstance(address, IPv6Address) and (address.scope_id or address.ipv4_mapped):
        raise ValueError(f"IP address {address} has a zone, or is IPv4-mapped")
    return address


def _network(value: str | bytes) -> IPv4Network | IPv6Network:
    address, _, length = _text(value).partition("/")
    if not _PREFIX_LENGTH.fullmatch(length):
        raise ValueError(f"{_text(value)!r} has no prefix length")
    return ip_network((_address(address), int(length)), strict=False)


def _text(value: str | bytes) -> str:
    return value if isinstance(value, str) else bytes(value).decode()


def _ip(text: str) -> bytes:
    return str(_address(text)).encode()


def _ip_of(cidr: str | bytes) -> bytes:
    return _ip(_text(cidr).partition("/")[0])


def _cidr(text: str) -> bytes:
    """It keeps the bits that its mask leaves out."""
    return b"%b/%d" % (_ip_of(text), _network(text).prefixlen)


def _is_link_local_multicast(value: bytes) -> bool:
    address = _address(value)
    first, second, third, *_ = address.packed
    if address.version == 4:
        return (first, second, third) == (224, 0, 0)
    return first == 0xFF and second & 0x0F == 2


def _is_global_unicast(value: bytes) -> bool:
    """Private addresses count."""
    address = _address(value)
    is_local = address.is_unspecified or address.is_loopback or address.is_link_local
    return not (is_local or address.is_multicast or address == _BROADCAST)


def _contains_ip(cidr: bytes, address: str | bytes) -> bool:
    return _address(address) in _network(cidr)


def _contains_cidr(cidr: bytes, other: str | bytes) -> bool:
    outer, inner = _network(cidr), _network(other)
    return inner.network_address in outer and outer.prefixlen <= inner.prefixlen


def _starts_with_cidr(cidr: bytes, other: str | bytes) -> bool:
    return _contains_cidr(cidr, other) and _address(_ip_of(other)) == _network(cidr).network_address


FUNCTIONS = [
    Function("ip", "STRING BYTES", _ip),
    Function("isIP", "STRING BOOL", succeeds(_ip)),
    Function("ip.isCanonical", "STRING BOOL", lambda text: _ip(text) == text.encode()),
    Function(".family", "BYTES INT", lambda ip: _address(ip).version),
    Function(".isUnspecified", "BYTES BOOL", lambda ip: _address(ip).is_unspecified),
    Function(".isLoopback", "BYTES BOOL", lambda ip: _address(ip).is_loopback),
    Function(".isLinkLocalUnicast", "BYTES BOOL", lambda ip: _address(ip).is_link_local),
    Function(".isLinkLocalMulticast", "BYTES BOOL", _is_link_local_multicast),
    Function(".isGlobalUnicast", "BYTES BOOL", _is_global_unicast),
    Function("cidr", "STRING BYTES", _cidr),
    Function("isCIDR", "STRING BOOL", succeeds(_cidr)),
    Function(".containsIP", "BYTES STRING BOOL", _contains_ip),
    Function(".containsIP", "BYTES BYTES BOOL", _contains_ip),
    Function(".containsCIDR", "BYTES STRING BOOL", _contains_cidr, _ANY_SUBNET),
    Function(".containsCIDR", "BYTES BYTES BOOL", _contains_cidr, _ANY_SUBNET),
    Function(".containsCIDR", "BYTES STRING BOOL", _starts_with_cidr, until=_ANY_SUBNET),
    Function(".containsCIDR", "BYTES BYTES BOOL", _starts_with_cidr, until=_ANY_SUBNET),
    Function(".ip", "BYTES BYTES", _ip_of),
    Function(".masked", "BYTES BYTES", lambda cidr: str(_network(cidr)).encode()),
    Function(".prefixLength", "BYTES INT", lambda cidr: _network(cidr).prefixlen),
]
