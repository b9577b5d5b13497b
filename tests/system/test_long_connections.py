"""What a command that runs for days needs of an API server's client. The servers are mocks."""

import base64
import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import parse_qs

import pytest
import yaml

from schedviz.inputs.live import access, credentials, session
from schedviz.inputs.live.flags import ClusterFlags
from schedviz.inputs.live.server import ApiServer, Unauthorized, Unreachable
from schedviz.kube.errors import InputError
from tests.system.certificates import issue
from tests.system.cluster import write_kubeconfig
from tests.system.mocks import Reply, mock_server


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=time.time(), time=lambda: clock.now)
    monkeypatch.setattr(session, "time", clock)
    monkeypatch.setattr(credentials, "time", clock)
    return clock


@pytest.fixture
def echo():
    """Answers with the request's token, unless that is one of its `refused`."""

    def answer(request):
        token = request.headers["Authorization"].removeprefix("Bearer ")
        return Reply(401 if token in server.refused else 200, token.encode())

    with mock_server(answer) as server:
        server.refused = set()
        yield server


@pytest.fixture
def connect(tmp_path):
    def to(url, user):
        path = write_kubeconfig(tmp_path / "config", {"server": url}, user)
        return ApiServer(ClusterFlags(str(path)))

    return to


def token_at(server):
    return server.get("/", {}).body.decode()


def counting_plugin(folder, expires=""):
    """Its tokens are 1, 2, 3 and so on."""
    status = json.dumps({"status": {"token": "%d", "expirationTimestamp": expires}})
    script = f"echo >> {folder}/runs; printf '{status}' $(wc -l < {folder}/runs)"
    return {"exec": {"apiVersion": "v1", "command": "sh", "args": ["-c", script]}}


def test_a_token_file_is_read_again_each_minute_and_when_it_is_refused(
    connect, echo, clock, tmp_path
):
    file = tmp_path / "token"
    file.write_text("first")
    server = connect(echo.url, {"tokenFile": "token"})
    file.write_text("second")
    assert token_at(server) == "first"
    clock.now += 61
    assert token_at(server) == "second"
    file.write_text("third")
    echo.refused.add("second")
    assert token_at(server) == "third"


def test_a_plugin_is_run_again_only_when_its_token_expires(connect, echo, clock, tmp_path):
    server = connect(echo.url, counting_plugin(tmp_path, "2099-01-01T00:00:00Z"))
    clock.now += 3600
    assert token_at(server) == "1"
    clock.now += 100 * 365 * 86400
    assert token_at(server) == "2"


def test_threads_that_are_refused_together_run_the_plugin_once(connect, echo, tmp_path):
    server = connect(echo.url, counting_plugin(tmp_path))
    assert token_at(server) == "1"
    echo.refused.add("1")
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(token_at, [server] * 4)) == ["2"] * 4


def test_signing_in_again_revives_a_command_that_was_refused(connect, echo, clock, tmp_path):
    echo.refused.add("old")
    server = connect(echo.url, {"token": "old"})
    with pytest.raises(Unauthorized):
        token_at(server)
    write_kubeconfig(tmp_path / "config", {"server": echo.url}, {"token": "new"})
    clock.now += session.SECONDS_BETWEEN_ATTEMPTS
    assert token_at(server) == "new"


@pytest.mark.parametrize(("name", "path"), [("another", ""), ("test", "/another")])
def test_a_kubeconfig_that_turns_to_another_context_or_server_is_not_followed(
    connect, echo, clock, tmp_path, name, path
):
    (tmp_path / "token").write_text("ours")
    server = connect(echo.url, {"tokenFile": "token"})
    write_kubeconfig(tmp_path / "config", {"server": echo.url + path}, {"token": "theirs"}, name)
    clock.now += 61
    assert (token_at(server), server.address) == ("ours", echo.url)


def test_a_pod_finds_a_server_at_an_ipv6_address_and_its_token_is_kept_fresh(tmp_path, monkeypatch):
    (tmp_path / "token").write_text("mounted")
    (tmp_path / "ca.crt").write_bytes(issue("kubernetes", is_authority=True).certificate_pem)
    monkeypatch.setattr(access, "SERVICE_ACCOUNT", tmp_path)
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "::1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", "6443")
    monkeypatch.setenv("POD_NAMESPACE", "ops")
    found = access.find_access(ClusterFlags())
    assert (found.cluster.server, found.namespace) == ("https://[::1]:6443", "ops")
    assert credentials.credentials_for(found).expires <= time.time() + 60


def jwt(expires):
    claims = base64.urlsafe_b64encode(json.dumps({"exp": expires}).encode()).decode()
    return f"e30.{claims.rstrip('=')}.x"


@pytest.mark.parametrize("takes_basic", [True, False])
def test_an_expired_oidc_token_is_renewed_and_saved_for_kubectl(
    connect, echo, tmp_path, takes_basic
):
    fresh = jwt(time.time() + 600)

    def answer(request):
        if request.path == "/.well-known/openid-configuration":
            return Reply(200, {"token_endpoint": f"{issuer.url}/token"})
        form = parse_qs(request.body.decode())
        is_known = request.headers["Authorization"] == "Basic Yzpz"
        is_known = is_known if takes_basic else form.get("client_secret") == ["s"]
        if is_known and form["refresh_token"] == ["first"]:
            return Reply(200, {"id_token": fresh, "refresh_token": "second"})
        return Reply(400, {"error": "invalid_grant"})

    with mock_server(answer) as issuer:
        config = {"idp-issuer-url": issuer.url, "client-id": "c", "client-secret": "s"}
        config |= {"id-token": jwt(1), "refresh-token": "first"}
        provider = {"name": "oidc", "config": config}
        assert token_at(connect(echo.url, {"auth-provider": provider})) == fresh
        [saved] = yaml.safe_load((tmp_path / "config").read_text())["users"]
        renewed = {"id-token": fresh, "refresh-token": "second"}
        assert saved["user"]["auth-provider"]["config"] == config | renewed

        config["refresh-token"] = "revoked"
        with pytest.raises(InputError, match=r"\(HTTP 400\): sign in to the cluster again$"):
            connect(echo.url, {"auth-provider": provider})


@contextmanager
def streaming(*chunks):
    """An open Stream, whose server has sent these chunks and no more, and the server's socket."""

    def answer():
        connection, _ = listener.accept()
        connection.recv(2**16)
        connection.sendall(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")
        connection.sendall(b"".join(b"%x\r\n%s\r\n" % (len(each), each) for each in chunks))
        return connection

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as thread:
        answered = thread.submit(answer)
        server = ApiServer(ClusterFlags(server=f"http://127.0.0.1:{listener.getsockname()[1]}"))
        with server.stream("/", {}, 20) as stream, answered.result() as connection:
            yield stream, connection


def test_a_stream_gives_each_whole_line_at_once_and_says_when_it_breaks_off():
    with streaming(b"one\ntw", b"o\nthr") as (stream, connection):
        lines = stream.lines()
        assert [next(lines), next(lines)] == [b"one", b"two"]
        connection.close()
        with pytest.raises(Unreachable):
            next(lines)


def test_another_thread_can_end_a_stream():
    with streaming(b"one\ntw") as (stream, _):
        began = time.monotonic()
        threading.Timer(0.05, stream.close).start()
        assert list(stream.lines()) == [b"one"]
        assert time.monotonic() - began < 10
