"""Pools of HTTP connections that trust, prove and go through what a kubeconfig says."""

import re
import ssl
import tempfile
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import certifi
import urllib3
from urllib3.contrib.socks import SOCKSProxyManager
from urllib3.exceptions import InsecureRequestWarning
from urllib3.util import Url, create_urllib3_context

from schedviz.inputs.live.kubeconfig import Cluster, data_or_file
from schedviz.inputs.live.proxies import proxy_for
from schedviz.kube.errors import InputError

MOST_IDLE_CONNECTIONS = 128  # A watcher has one connection for each kind.

_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----[\w\s+/=]+-----END CERTIFICATE-----")


def open_pool(cluster: Cluster, certificate: bytes = b"", key: bytes = b"") -> urllib3.PoolManager:
    """`certificate` and `key` are the client's, in PEM. Raises InputError."""
    proxy = proxy_for(cluster.server, cluster.proxy_url)
    options: dict[str, Any] = {"maxsize": MOST_IDLE_CONNECTIONS}
    if cluster.server.startswith("https:") or (proxy and proxy.scheme == "https"):
        context = _tls_context(cluster)
        if certificate:
            _add_client_certificate(context, certificate, key)
        options["ssl_context"] = context
        options["cert_reqs"] = context.verify_mode
        options["server_hostname"] = cluster.tls_server_name or None
    return _through(proxy, options) if proxy else urllib3.PoolManager(**options)


def _through(proxy: Url, options: dict[str, Any]) -> urllib3.PoolManager:
    name, _, password = (unquote(each) for each in (proxy.auth or "").partition(":"))
    if proxy.scheme in ("socks5", "socks5h"):
        # The proxy looks the server's name up, as it does for kubectl. Often only it can.
        address = f"socks5h://{proxy.host}:{proxy.port or 1080}"
        return SOCKSProxyManager(address, name or None, password or None, **options)
    headers = {}
    if proxy.auth:
        basic = f"{name}:{password}".encode().decode("latin-1")  # urllib3 sends it as Latin-1.
        headers = urllib3.make_headers(proxy_basic_auth=basic)
    return urllib3.ProxyManager(
        f"{proxy.scheme}://{proxy.netloc}",
        proxy_headers=headers,
        proxy_ssl_context=options.get("ssl_context"),
        **options,
    )


def _tls_context(cluster: Cluster) -> ssl.SSLContext:
    if cluster.insecure_skip_tls_verify:
        warnings.filterwarnings("ignore", category=InsecureRequestWarning)
        return create_urllib3_context(cert_reqs=ssl.CERT_NONE)
    context = create_urllib3_context()
    # Go trusts any certificate that it is given, be it a root or not. It does not ask for the key
    # identifiers that Python does from 3.13 on, which older clusters' certificates lack.
    context.verify_flags = ssl.VERIFY_X509_PARTIAL_CHAIN
    if authority := authority_of(cluster):
        try:
            context.load_verify_locations(
                cadata=b"\n".join(_CERTIFICATE.findall(authority)).decode()
            )
        except (ssl.SSLError, ValueError):
            raise InputError("the certificate-authority holds no certificate in PEM") from None
    else:
        context.load_default_certs()
        context.load_verify_locations(certifi.where())  # Some builds of Python have no others.
    return context


def authority_of(cluster: Cluster) -> bytes:
    data = cluster.certificate_authority_data
    return data_or_file(data, cluster.certificate_authority, "certificate-authority")


def _add_client_certificate(context: ssl.SSLContext, certificate: bytes, key: bytes) -> None:
    try:
        with tempfile.TemporaryDirectory() as folder:  # ssl reads them only from files.
            paths = (Path(folder, "certificate"), Path(folder, "key"))
            for path, content in zip(paths, (certificate, key), strict=True):
                path.write_bytes(content)
            context.load_cert_chain(*paths, password="")  # Or OpenSSL would ask for one.
    except ssl.SSLError as error:
        if error.reason == "KEY_VALUES_MISMATCH":
            raise InputError("the client key is not that of the client certificate") from None
        raise InputError("the client certificate or its key is not in unencrypted PEM") from None
    except OSError as error:
        raise InputError(f"a client certificate needs a temporary folder: {error}") from None
