"""schedviz and the real kubectl, each held to the same table of kubeconfigs."""

import base64
import os
import ssl
import subprocess
import sys
from pathlib import Path
from string import Template
from types import SimpleNamespace

import click
import pytest
from click.testing import CliRunner
from urllib3.util import ssl_

from schedviz.cli.cluster_options import cluster_options
from schedviz.cli.command import Command
from schedviz.cli.exits import exiting_on_bad_input
from schedviz.inputs.live.proxies import proxy_for
from schedviz.inputs.live.server import ApiServer
from tests.builders import require
from tests.system.certificates import issue
from tests.system.kubeconfigs import CASES, REFUSED
from tests.system.mocks import Reply, complaint, dead_url, mock_server
from tests.system.proxies import proxy_to

every_case = pytest.mark.parametrize("case", CASES.values(), ids=list(CASES))


def certificate_files():
    root = issue("kubernetes", is_authority=True)
    middle = issue("intermediate", root, is_authority=True)
    server = issue("server", middle, ["127.0.0.1", "0.0.0.0", "localhost", "kubernetes"])
    client, stranger = issue("client", root), issue("stranger", is_authority=True)
    bundle = "# Issuer: Főtanúsítvány\n".encode() + stranger.certificate_pem + root.certificate_pem
    return {
        "ca.crt": root.certificate_pem,
        "intermediate.crt": middle.certificate_pem,
        "stranger.crt": stranger.certificate_pem,
        "bundle.crt": bundle.replace(b"\n", b"\r\n"),
        "server.crt": server.certificate_pem,
        "server.key": server.key_pem,
        "chain.pem": server.certificate_pem + middle.certificate_pem + server.key_pem,
        "client.crt": client.certificate_pem,
        "client.key": client.key_pem,
        "client.pem": client.key_pem + client.certificate_pem,
    }


def version(request):
    return Reply(200, {"gitVersion": "v1.34.3"}, {"Content-Type": "application/json"})


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    files = certificate_files()
    chain = tmp_path_factory.mktemp("tls") / "chain.pem"
    chain.write_bytes(files["chain.pem"])
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(chain)
    tls.load_verify_locations(cadata=files["ca.crt"].decode())
    tls.verify_mode = ssl.CERT_OPTIONAL
    with (
        mock_server(version, tls) as server,
        mock_server(version) as plain,
        proxy_to(server.server_port) as proxy,
        proxy_to(server.server_port, tls) as tls_proxy,
    ):
        plain.requests, tls_proxy.tunnels = server.requests, proxy.tunnels
        words = {name.replace(".", "_"): base64.b64encode(files[name]).decode() for name in files}
        words |= {"server": server.url, "port": server.server_port}
        words |= {"plain_server": plain.url, "plain_port": plain.server_port}
        words |= {"proxy": proxy.address, "tls_proxy": tls_proxy.address}
        yield SimpleNamespace(
            files=files, words=words, requests=server.requests, tunnels=proxy.tunnels
        )


@pytest.fixture
def command_line(case, network, tmp_path, monkeypatch):
    """Writes the case's files, and gives its flags and its whole environment."""

    def filled(text):
        return Template(text).substitute(network.words, folder=tmp_path)

    own = {"config": case.files} if isinstance(case.files, str) else case.files
    files = network.files | {name: case.encode(filled(text)) for name, text in own.items()}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
        (tmp_path / name).chmod(0o700)
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    network.requests.clear()
    network.tunnels.clear()
    usual = {"HOME": "$folder", "KUBECONFIG": "$folder/config", "PATH": "/usr/bin:/bin"}
    environment = {name: filled(value) for name, value in (usual | case.environment).items()}
    return filled(case.flags).split(), environment


def seen(network):
    """The request's credentials, whom it acts as, and the way that it came."""
    if not network.requests:
        return REFUSED
    request = network.requests[0]
    headers = [(name.lower(), value) for name, value in request.headers.items()]
    acting = (
        f"{name.removeprefix('impersonate-')} {value.encode('latin-1').decode()}"
        for start in ("user", "uid", "group", "extra")
        for name, value in headers
        if name.startswith(f"impersonate-{start}")
    )
    prefix = request.path.removesuffix("/version")
    parts = (
        request.headers["Authorization"],
        request.certificate and f"certificate {request.certificate}",
        *acting,
        prefix and f"under {prefix}",
        *network.tunnels[:1],
    )
    return ", ".join(filter(None, parts))


@click.command(cls=Command)
@cluster_options
def print_version(flags):
    with exiting_on_bad_input():
        click.echo(ApiServer(flags).version())


@every_case
def test_schedviz(case, network, command_line, monkeypatch):
    # From Python 3.13 on, urllib3 refuses the table's certificates unless it is told otherwise.
    python = SimpleNamespace(**vars(sys) | {"version_info": max(sys.version_info, (3, 13, 0))})
    monkeypatch.setattr(ssl_, "sys", python)
    flags, environment = command_line
    result = CliRunner().invoke(print_version, flags, env=dict.fromkeys(os.environ) | environment)
    assert seen(network) == case.seen, result.output or repr(result.exception)
    if case.seen is REFUSED:
        assert complaint(result).endswith(case.message)
        assert "secret" not in result.output
    else:
        assert result.output == "v1.34.3\n"


@pytest.mark.slow
@every_case
def test_kubectl(case, network, command_line):
    require(os.environ.get("KUBE_BIN"), "needs KUBE_BIN, a folder with kubectl")
    flags, environment = command_line
    with dead_url() as nowhere:
        done = subprocess.run(
            [Path(os.environ["KUBE_BIN"]) / "kubectl", "version", *flags],
            env=environment | {"KUBERNETES_MASTER": nowhere},  # Its default is localhost:8080.
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=60,
        )
    assert seen(network) == case.seen, done.stderr
    assert (done.returncode == 0) == (case.seen is not REFUSED), done.stderr


@pytest.mark.parametrize(
    ("rule", "exempt"),
    [
        ("corp.example", ["corp.example", "api.corp.example"]),
        (".corp.example", ["api.corp.example"]),
        ("*.CORP.example:443", ["api.corp.example"]),
        ("corp.example:6443", []),
        ("fd00::/8", ["[fd00::1]"]),
        ("fd00:0::1", ["[fd00::1]"]),
        ("[fd00::1]:443", ["[fd00::1]"]),
        ("not/a/network,,", []),
    ],
)
def test_no_proxy_matches_names_and_ipv6_as_in_go(rule, exempt, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.example")
    monkeypatch.setenv("NO_PROXY", rule)
    hosts = ["corp.example", "api.corp.example", "notcorp.example", "[fd00::1]"]
    assert [host for host in hosts if not proxy_for(f"https://{host}")] == exempt
