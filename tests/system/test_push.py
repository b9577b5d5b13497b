"""`schedviz push` to a real `schedviz serve`, and to a mock for the answers that it never gives."""

import json
import re

import pytest
from click.testing import CliRunner

import schedviz
from schedviz.cli.main import DEFAULT_PORT, main
from schedviz.cli.options import DEFAULT_URL
from tests.builders import EXAMPLES, as_yaml, node, observed, pod
from tests.system.cluster import write_kubeconfig
from tests.system.mocks import (
    Reply,
    complaint,
    dead_url,
    mock_api_server,
    mock_server,
    page,
    upload_in,
)
from tests.system.processes import report_when_done

TOKEN = "a-token-that-must-not-be-printed"
RUN = {"id": "1", "status": "Queued", "page": "https://schedviz.example/runs/1/"}
STUCK = {"object": "Job a/b", "stage": "Quota", "text": "So."}
CLEAN = {"pending": [], "notices": [], "steps": [], "expectations": []}


def push(url, *arguments, token=TOKEN, input=None):
    environment = {"SCHEDVIZ_TOKEN": token, "SCHEDVIZ_URL": url}
    result = CliRunner().invoke(main, ["push", *map(str, arguments)], env=environment, input=input)
    assert TOKEN not in result.output
    return result


def accepting(ending=None, report=CLEAN):
    def answer(request):
        if request.path.endswith("/scenarios/"):
            return Reply(201, {"run": RUN})
        if request.path.endswith("/report/"):
            return Reply(200, report)
        return Reply(200, RUN | (ending or {"status": "Succeeded"}))

    return mock_server(answer)


@pytest.fixture
def files(tmp_path):
    def write(*objects, name="cluster.yaml"):
        (tmp_path / name).write_text(as_yaml(*objects or (node("a"), pod("p"))))
        return tmp_path / name

    return write


class Served:
    def __init__(self, installed):
        self.url, self.api = installed.url, installed.api()

    def push(self, *arguments):
        return push(self.url, *arguments, token=self.api.headers["Authorization"].split()[1])

    def report(self, result):
        [run] = re.fullmatch(rf"{self.url}/runs/([\w-]+)/\n", result.stdout).groups()
        return report_when_done(self.api, f"{self.url}/api/v1/runs/{run}/")


@pytest.fixture(scope="module")
def served(shared_server):
    return Served(shared_server)


@pytest.mark.parametrize("name", ["03-preemption.yaml", "06-bin-packing.yaml", "09-gang.yaml"])
def test_the_link_leads_to_the_report_that_explain_gives(served, name):
    result = served.push(EXAMPLES / name)
    assert (result.exit_code, result.stderr) == (0, "")
    assert served.report(result) == schedviz.explain(EXAMPLES / name)


def test_the_release_and_gates_go_with_the_upload(served, files):
    options = ["--kubernetes", "1.33", "--feature-gates", "PodLevelResources=true"]
    release = served.report(served.push(files(), *options))["release"]
    assert (release["version"], release["featureGates"]) == ("1.33.4", {"PodLevelResources": True})


@pytest.mark.parametrize(
    ("cpu", "code", "said"), [(1, 0, ""), (9, 1, "1 pod left pending: default/p\n")]
)
def test_waiting_exits_as_explain_would(served, files, cpu, code, said):
    result = served.push(files(node("a"), pod("p", cpu=cpu)), "--wait")
    assert (result.exit_code, result.stderr) == (code, said)
    assert result.stdout.startswith(f"{served.url}/runs/")


def test_files_go_over_a_stored_cluster_in_the_namespace_given(served, files):
    stored = served.api.post(f"{served.url}/api/v1/scenarios/", files={"file": as_yaml(node("a"))})
    result = served.push(files(pod("p")), "--cluster", stored.json()["cluster"], "-n", "shop")
    assert [(d["pod"], d["node"]) for d in served.report(result)["decisions"]] == [("shop/p", "a")]


def test_files_go_over_a_snapshot_whose_notices_reach_the_run(served, files, tmp_path):
    replies = {
        "/api/v1/pods": [page(pod("full", cpu=4, on="a"))],
        "/api/v1/namespaces": [Reply(403)],
    }
    with mock_api_server(replies) as cluster:
        kubeconfig = write_kubeconfig(tmp_path / "kubeconfig", {"server": cluster.url}, {})
        result = served.push("--snapshot", "--kubeconfig", kubeconfig, files(pod("new")))
    report = served.report(result)
    assert report["pending"] == ["default/new"]
    assert "NotRead" in [notice["code"] for notice in report["notices"]]


def test_the_real_servers_refusals_are_one_line(served, files):
    assert complaint(push(served.url, files())) == (
        f"{served.url} refused the token. "
        "Run `schedviz token` where the server runs, and put it in SCHEDVIZ_TOKEN"
    )
    assert complaint(served.push(files(), "--cluster", "0" * 32)) == (
        f"{served.url} answered HTTP 400: cluster: No cluster has this id."
    )


def test_the_upload_is_pruned_and_compressed(files):
    managed = {"managedFields": [{"manager": "x" * 500}]}
    path = files(node("a"), *(observed(pod(f"p{i}", on="a", metadata=managed)) for i in range(200)))
    with accepting() as mock:
        assert push(mock.url, path).stdout == f"{RUN['page']}\n"
    [request] = mock.requests
    assert request.headers["Authorization"] == f"Bearer {TOKEN}"
    assert len(request.body) < path.stat().st_size / 20
    content = upload_in(request).content
    assert len(json.loads(content)["items"]) == 202
    assert b"managedFields" not in content


def test_the_scenario_and_the_upload_are_named_after_their_sources(files, tmp_path):
    with accepting() as mock, mock_api_server() as cluster:
        context = "arn:aws:eks:eu-west-1:1:cluster/prod"
        kubeconfig = write_kubeconfig(tmp_path / "kubeconfig", {"server": cluster.url}, {}, context)
        push(mock.url, files(), files(pod("q"), name="fix.yml"))
        push(mock.url, files(), "--name", "Before the upgrade")
        push(mock.url, "-", input=as_yaml(node("a")))
        push(mock.url, "--snapshot", "--kubeconfig", kubeconfig)
    assert [upload_in(request)[:2] for request in mock.requests] == [
        ("cluster.yaml and fix.yml", "cluster+fix.pruned.json.gz"),
        ("Before the upgrade", "cluster.pruned.json.gz"),
        ("standard input", "standard-input.pruned.json.gz"),
        (context, "arn-aws-eks-eu-west-1-1-cluster-prod.pruned.json.gz"),
    ]


@pytest.mark.parametrize("fault", [{"cpu": "lots"}, {"priorityClassName": "absent"}])
def test_a_fault_is_found_before_uploading_and_named_by_the_users_file_and_line(files, fault):
    path = files(node("a"), pod("p", **fault))
    with accepting() as mock:
        assert re.match(rf"{path}:\d+: Pod \S*p: spec\.", complaint(push(mock.url, path)))
    assert mock.requests == []


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply(400, {"detail": "Two\nlines"}), r"answered HTTP 400: Two\nlines"),
        (Reply(413, b"<html>nginx</html>"), "the upload is too large for "),
        (Reply(502, b"\xff"), "failed with HTTP 502"),
        (Reply(200, b"<html>Sign in</html>"), "does not answer as a schedviz server (HTTP 200)"),
        (Reply(404, []), "does not answer as a schedviz server (HTTP 404)"),
    ],
)
def test_any_other_answer_is_one_line(files, reply, words):
    with mock_server(lambda _: reply) as mock:
        assert words in complaint(push(mock.url, files()))


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(files, status):
    with (
        accepting() as elsewhere,
        mock_server(lambda _: Reply(status, headers={"Location": elsewhere.url})) as mock,
    ):
        assert f"redirects to {elsewhere.url}, and" in complaint(push(mock.url, files()))
    assert elsewhere.requests == []


def test_neither_a_proxy_nor_netrc_gets_between_it_and_a_local_server(files, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login someone password other")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    with accepting() as mock, accepting() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        assert push(proxy.url, files(), "--url", f"{mock.url}/under/").exit_code == 0
    [request] = mock.requests
    assert (request.path, request.headers["Authorization"]) == (
        "/under/api/v1/scenarios/",
        f"Bearer {TOKEN}",
    )
    assert proxy.requests == []


def test_a_server_that_is_not_running_is_named(files):
    with dead_url() as url:
        assert complaint(push(url, files())) == (
            f"cannot reach {url}: connection refused. Is `schedviz serve` running there?"
        )


@pytest.mark.parametrize("token", ["", f"{TOKEN}\nmore"])
def test_without_a_token_it_says_how_to_get_one(files, token):
    with accepting() as mock:
        assert "Run `schedviz token`" in complaint(push(mock.url, files(), token=token))
    assert mock.requests == []


@pytest.mark.parametrize("start", ["", "ftp://", "http://[", f"http://me:{TOKEN}@"])
def test_a_url_that_cannot_be_used_is_refused(files, start):
    with dead_url() as url:
        line = complaint(push(url.replace("http://", start), files()))
    assert line == "write the server's URL as https://HOST or http://HOST:PORT"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [([], "Give a PATH, or --live."), (["-", "--context", "x"], "--context needs --live.")],
)
def test_options_that_make_no_sense_are_refused(arguments, words):
    with dead_url() as url:
        result = push(url, *arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("ending", "report", "code", "said"),
    [
        (None, {"steps": [{"status": "Blocked", "text": "Drain a."}]}, 1, "Blocked: Drain a."),
        (None, {"expectations": [{"met": False, "text": "Six run."}]}, 1, "Not met: Six run."),
        (None, {"stuck": [STUCK]}, 1, "Stuck at Quota: Job a/b. So."),
        (None, {"stuck": [STUCK | {"stage": "Container"}]}, 0, "Stuck at Container: Job a/b. So."),
        (None, {"notices": [{"code": "Assumed", "text": "So."}]}, 0, "Notice Assumed: So."),
        (
            {"status": "Failed", "error": "No room."},
            {},
            2,
            "schedviz: the run ended as Failed: No room.",
        ),
        ({"status": "Cancelled"}, {}, 2, "schedviz: the run ended as Cancelled"),
    ],
)
def test_waiting_says_how_the_run_ended(files, ending, report, code, said):
    with accepting(ending, CLEAN | report) as mock:
        result = push(mock.url, files(), "--wait")
    assert (result.exit_code, result.stdout, result.stderr) == (
        code,
        f"{RUN['page']}\n",
        f"{said}\n",
    )


def test_waiting_outlasts_a_restart_of_the_server(files):
    replies = iter(
        [
            Reply(201, {"run": RUN}),
            Reply(502),
            Reply(200, RUN | {"status": "Succeeded"}),
            Reply(200, CLEAN),
        ]
    )
    with mock_server(lambda _: next(replies)) as mock:
        assert push(mock.url, files(), "--wait").exit_code == 0


def test_the_default_url_is_where_serve_listens():
    assert f"http://127.0.0.1:{DEFAULT_PORT}" == DEFAULT_URL


def test_dumps_are_added_to_a_history_at_the_times_that_they_mention(served, files):
    monday = pod("web", cpu=9, metadata={"creationTimestamp": "2026-01-05T03:00:00Z"})
    first = served.push(files(observed(node("a")), monday), "--history", "pushed")
    assert re.fullmatch(rf"{served.url}/live/[\w-]+/\n", first.stdout)
    older = served.push(files(observed(node("a"))), "--history", "pushed")
    assert "Add dumps in the order in which they were taken" in complaint(older)
    live = served.api.get(f"{served.url}/api/v1/live/pushed/").json()
    assert (live["startsAt"], live["pods"]) == ("2026-01-05T03:00:00Z", 1)
