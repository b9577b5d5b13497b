"""`schedviz snapshot` with a troubled API server, which is a mock, or a broken kubeconfig."""

import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner

from schedviz.cli.main import main
from schedviz.inputs.live import exec_plugin, server
from tests.builders import pod, thing
from tests.system.cluster import write_kubeconfig
from tests.system.mocks import Reply, complaint, dead_url, mock_api_server, page

TOKEN = "a-token-that-must-not-be-printed"
PODS, BUDGETS = "/api/v1/pods", "/apis/policy/v1/poddisruptionbudgets"


def plugin(script):
    version = "client.authentication.k8s.io/v1"
    return {"exec": {"apiVersion": version, "command": sys.executable, "args": ["-c", script]}}


def run(*arguments, **environment):
    result = CliRunner().invoke(main, ["snapshot", *map(str, arguments)], env=environment)
    assert TOKEN not in result.output
    return result


def names_and_notices(result):
    assert result.exit_code == 0, result.stderr or repr(result.exception)
    capture, *items = json.loads(result.stdout)["items"]
    return [i["metadata"]["name"] for i in items], [n["text"] for n in capture.get("notices", ())]


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(server, "RETRIES", server.RETRIES.new(backoff_factor=0))


@pytest.fixture
def kubeconfig(tmp_path):
    def write(url, user=None, name="test"):
        return write_kubeconfig(tmp_path / name, {"server": url}, user or {"token": TOKEN}, name)

    return write


@pytest.fixture
def snapshot(kubeconfig):
    def take(replies=None, user=None):
        with mock_api_server(replies) as mock:
            return run("--kubeconfig", kubeconfig(mock.url, user))

    return take


def test_an_expired_continue_token_starts_the_kind_again(kubeconfig):
    replies = [page(pod("gone"), next="1"), Reply(410), page(pod("p"), next="2"), page(pod("q"))]
    with mock_api_server({PODS: replies}) as mock:
        result = run("--kubeconfig", kubeconfig(mock.url))
    assert names_and_notices(result) == (["p", "q", "a"], [])
    assert [r.query.get("continue") for r in mock.requests if r.path == PODS] == [
        None,
        "1",
        None,
        "2",
    ]


def test_a_throttled_request_is_sent_again(snapshot):
    replies = [Reply(429, headers={"Retry-After": "0"}), Reply(429), page(pod("p"))]
    assert names_and_notices(snapshot({PODS: replies})) == (["p", "a"], [])


@pytest.mark.parametrize("status", [410, 429, 500])
def test_pods_that_never_come_are_an_error_and_another_kind_is_a_notice(snapshot, status):
    assert complaint(snapshot({PODS: [Reply(status)]})).endswith(
        f"failed to list pods (HTTP {status})"
    )
    assert names_and_notices(snapshot({BUDGETS: [Reply(status)]})) == (
        ["p", "a"],
        [f"The snapshot has no poddisruptionbudgets: the API server answered HTTP {status}."],
    )


def test_a_kind_is_found_at_an_older_version_and_keeps_its_meaning_there(snapshot):
    budget = thing("PodDisruptionBudget", "old", spec={"selector": {}, "minAvailable": 1})
    result = snapshot({BUDGETS.replace("v1", "v1beta1"): [page(budget)]})
    assert names_and_notices(result) == (["p", "a", "old"], [])
    assert json.loads(result.stdout)["items"][-1]["spec"] == {"minAvailable": 1}


def test_a_later_releases_field_is_kept(snapshot):
    group = {"podGroupName": "gang"}
    result = snapshot({PODS: [page(pod("p", schedulingGroup=group))]})
    [kept] = (each for each in json.loads(result.stdout)["items"] if each["kind"] == "Pod")
    assert kept["spec"]["schedulingGroup"] == group


def test_an_object_that_cannot_be_read_costs_only_itself(snapshot):
    pods = page(pod("x/odd") | {"spec": 1}, pod("p", cpu="lots"))
    names, [notice, about_a_field] = names_and_notices(snapshot({PODS: [pods]}))
    assert names == ["p", "a"]
    assert "Pod p: spec.containers[0].resources.requests.cpu: " in about_a_field
    assert notice.startswith(
        "The snapshot lacks 1 object that schedviz cannot read, such as Pod x/odd: "
    )


def test_a_hidden_version_is_done_without(snapshot):
    assert names_and_notices(snapshot({"/version": [Reply(403)]})) == (["p", "a"], [])


@pytest.mark.parametrize(
    ("path", "ending"),
    [
        ("/version", "does not answer as a Kubernetes API server (HTTP 200)"),
        (PODS, "did not answer with a list of pods"),
    ],
)
def test_an_answer_that_is_not_kubernetes_is_an_error(snapshot, path, ending):
    assert complaint(snapshot({path: [Reply(200, b"<html>Sign in</html>")]})).endswith(ending)


def test_a_redirect_is_not_followed(snapshot):
    with mock_api_server() as elsewhere:
        result = snapshot(
            {"/version": [Reply(302, headers={"Location": f"{elsewhere.url}/version"})]}
        )
    assert complaint(result).endswith("(HTTP 302)")
    assert elsewhere.requests == []


@pytest.mark.parametrize(
    ("listening", "cause"), [(False, "connection refused"), (True, "it did not answer in time")]
)
def test_a_server_that_cannot_be_reached_is_named(kubeconfig, monkeypatch, listening, cause):
    monkeypatch.setattr(server, "VERSION_SECONDS", 0.2)
    with dead_url(listening) as url:
        result = run("--kubeconfig", kubeconfig(url.replace("//", f"//user:{TOKEN}@")))
    assert complaint(result) == f"cannot reach {url}: {cause}"


def test_a_token_that_runs_out_half_way_is_renewed(kubeconfig):
    user = plugin("import json, os; print(json.dumps({'status': {'token': str(os.getpid())}}))")
    with mock_api_server({PODS: [Reply(401), page(pod("p"))]}) as mock:
        path = kubeconfig(mock.url, user)
        written, result = path.read_text(), run("--kubeconfig", path)
    assert names_and_notices(result) == (["p", "a"], [])
    assert len({r.headers["Authorization"] for r in mock.requests if r.path == PODS}) == 2
    assert path.read_text() == written


@pytest.mark.parametrize(
    ("script", "ending"),
    [
        (f"print('{TOKEN}'); exit('Run sso login')", "failed with exit code 1: Run sso login"),
        (f"print('{TOKEN}')", "printed neither a token nor a certificate"),
    ],
)
def test_a_credential_plugin_that_fails_is_named(snapshot, script, ending):
    line = complaint(snapshot(user=plugin(script)))
    assert line.startswith("the credential plugin python")
    assert line.endswith(ending)


def test_a_credential_plugin_that_hangs_is_named(snapshot, monkeypatch):
    monkeypatch.setattr(exec_plugin, "UNATTENDED_SECONDS", 0.2)
    line = complaint(snapshot(user=plugin("import time; time.sleep(30)")))
    assert line.startswith("the credential plugin python")
    assert line.endswith("did not finish in 0.2 s")


def test_a_credential_plugin_that_is_not_installed_gives_its_hint(snapshot):
    user = plugin("")
    user["exec"] |= {"command": "./cloud-login", "installHint": "Install\nthe SDK."}
    assert complaint(snapshot(user=user)) == (
        "the credential plugin cloud-login is not installed. Install the SDK."
    )


@pytest.mark.parametrize(
    ("user", "ending"),
    [
        ({"token": f"{TOKEN}\nmore"}, 'the credentials of context "test" are malformed'),
        ({"tokenFile": "absent"}, "absent: no such file or directory"),
        ({"exec": {"env": [TOKEN]}}, "user.exec.env[0]: expected object, got str"),
    ],
)
def test_broken_credentials_are_not_quoted(snapshot, user, ending):
    assert complaint(snapshot(user=user)).endswith(ending)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            f"users:\n- user:\n    token: {TOKEN}: x\n",
            "config:3: this kubeconfig is not valid YAML",
        ),
        (f"users: [{{user: {TOKEN}}}]", "config: users[0].user: expected object, got str"),
        (TOKEN, "this is not a kubeconfig"),
        ("", "this kubeconfig has no context"),
        ("contexts: [{name: a}, {name: b}]", "Choose one with --context; there are a and b"),
        (
            "{current-context: a, contexts: [{name: a, context: {cluster: c}}]}",
            'no cluster named "c"',
        ),
    ],
)
def test_a_broken_kubeconfig_is_named_and_not_quoted(tmp_path, text, words):
    (tmp_path / "config").write_text(text)
    assert words in complaint(run("--kubeconfig", tmp_path / "config"))


def test_a_kubeconfig_that_is_absent_is_named(tmp_path):
    assert complaint(run("--kubeconfig", tmp_path / "absent")) == (
        f"{tmp_path}/absent: there is no kubeconfig here. Name one with --kubeconfig"
    )


def test_of_several_kubeconfigs_the_first_gives_the_context_and_any_may_be_chosen(kubeconfig):
    with mock_api_server() as first, mock_api_server({PODS: [page(pod("q"))]}) as second:
        paths = f"{kubeconfig(first.url, name='staging')}:{kubeconfig(second.url, name='eu-production')}"
        assert names_and_notices(run(KUBECONFIG=paths))[0] == ["p", "a"]
        assert names_and_notices(run("--context", "eu-production", KUBECONFIG=paths))[0] == [
            "q",
            "a",
        ]
        for typed, meant in [("prod", "eu-production"), ("stagign", "staging")]:
            assert complaint(run("--context", typed, KUBECONFIG=paths)).endswith(
                f'there is no context named "{typed}"; did you mean {meant}?'
            )


def test_a_terminal_sees_progress(kubeconfig):
    ours, theirs = pty.openpty()
    with mock_api_server() as mock, os.fdopen(ours, "rb", buffering=0) as terminal:
        command = [
            sys.executable,
            "-m",
            "schedviz",
            "snapshot",
            "--kubeconfig",
            kubeconfig(mock.url),
        ]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, check=True)
        assert b"Listing pods" in terminal.read(4096)
        os.close(theirs)
    assert len(json.loads(done.stdout)["items"]) == 3


def test_the_commands_are_defined_without_loading_what_they_need():
    script = "import sys, schedviz.cli.main; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True
    ).stdout.split()
    assert "schedviz.cli.snapshot" in loaded
    assert not {"requests", "urllib3", "django"} & set(loaded)


@pytest.mark.parametrize("has_kueue", [False, True])
def test_an_older_role_costs_a_notice_of_its_own_and_only_for_what_the_cluster_has(
    snapshot, has_kueue
):
    kueue = "/apis/kueue.x-k8s.io/v1beta2"
    forbidden = ("/api/v1/events", "/api/v1/namespaces/default/events", f"{kueue}/clusterqueues")
    replies = {path: [Reply(403)] for path in forbidden}
    if has_kueue:
        replies[kueue] = [Reply(200, {"resources": [{"name": "clusterqueues"}]})]
    missing = "clusterqueues and events" if has_kueue else "events"
    assert snapshot(replies).stderr == (
        f"Notice OptionalNotRead: The snapshot has no {missing}: its user may not list them.\n"
    )


@pytest.mark.parametrize(
    ("group", "plural"),
    [("scheduling.x-k8s.io/v1alpha1", "podgroups"), ("resource.k8s.io/v1", "deviceclasses")],
)
@pytest.mark.parametrize(
    ("discovery", "is_missed"),
    [
        (Reply(404), False),
        (Reply(200, {"resources": [{"name": "elasticquotas"}]}), False),
        (Reply(200, {"resources": [{"name": "podgroups"}, {"name": "deviceclasses"}]}), True),
        (Reply(403), True),
    ],
)
def test_a_forbidden_kind_is_missed_unless_the_server_says_that_it_has_none(
    snapshot, group, plural, discovery, is_missed
):
    paths = (f"/apis/{group}/{plural}", f"/apis/{group}/namespaces/default/{plural}")
    replies = {path: [Reply(403)] for path in paths} | {f"/apis/{group}": [discovery]}
    notice = f"The snapshot has no {plural}: its user may not list them."
    assert names_and_notices(snapshot(replies))[1] == [notice] * is_missed


def test_a_request_timeout_is_kept(kubeconfig):
    with dead_url(listening=True) as url:
        result = run("--kubeconfig", kubeconfig(url), "--request-timeout", "100ms")
    assert complaint(result) == f"cannot reach {url}: it did not answer in time"
