"""Commands that read a live cluster, which is a mock, as `schedviz` and as `kubectl schedviz`."""

import json

import pytest
from click.testing import CliRunner

from schedviz.cli.kubectl_plugin import command_first
from schedviz.cli.main import main
from schedviz.cli.program import KUBECTL_PLUGIN
from tests.builders import node, pod, thing
from tests.system.cluster import write_kubeconfig
from tests.system.mocks import Reply, complaint, mock_api_server, page

CLUSTER = {
    "/api/v1/nodes": [page(node("a", cpu=4), node("b", cpu=4))],
    "/api/v1/pods": [
        page(
            pod("shop/web", cpu="3", on="a"), pod("shop/huge", cpu="64"), pod("lab/vast", cpu="99")
        )
    ],
    "/api/v1/namespaces": [page(*(thing("Namespace", each) for each in ("shop", "lab", "calm")))],
}


def run(*arguments):
    return CliRunner().invoke(main, list(arguments), prog_name="schedviz", catch_exceptions=False)


def kubectl(*arguments):
    arguments = command_first(arguments)
    return CliRunner().invoke(main, arguments, prog_name=KUBECTL_PLUGIN, catch_exceptions=False)


@pytest.fixture(scope="module")
def mock():
    with mock_api_server(CLUSTER) as server:
        yield server


@pytest.fixture(scope="module")
def dump(mock):
    return run("snapshot", "--server", mock.url).stdout


@pytest.fixture(autouse=True)
def _files(mock, dump, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KUBECONFIG", "config")
    write_kubeconfig(tmp_path / "config", {"server": mock.url}, {}, "prod")
    write_kubeconfig(tmp_path / "in-shop", {"server": mock.url}, {}, "prod", namespace="shop")
    (tmp_path / "dump.json").write_text(dump)
    (tmp_path / "new.json").write_text(json.dumps(pod("new", cpu="5")))
    mock.requests.clear()


@pytest.mark.parametrize(
    "command", ["explain", "check", "capacity --like a", "sweep", "consolidate", "upgrade"]
)
def test_files_go_over_a_live_cluster_as_over_its_dump(command):
    live = run(*command.split(), "--live", "new.json", "-o", "json")
    dumped = run(*command.split(), "dump.json", "new.json", "-o", "json")
    assert (live.exit_code, live.stderr) == (dumped.exit_code, "")
    found, expected = json.loads(live.stdout), json.loads(dumped.stdout)
    if "inputs" in expected:
        assert found.pop("inputs") == expected.pop("inputs")[1:]
        assert (found.pop("cluster")["name"], expected.pop("cluster")["name"]) == (
            "prod",
            "dump.json",
        )
    assert found == expected


def test_a_diff_takes_a_manifest_for_a_change_and_a_dump_for_the_past():
    changed = run("diff", "dump.json", "--after", "new.json")
    assert "default/new" in changed.stdout
    assert run("diff", "--live", "new.json").stdout == changed.stdout
    assert run("diff", "--live", "--after", "new.json").stdout == changed.stdout
    assert run("diff", "--live", "dump.json").exit_code == 0


def test_a_change_with_nothing_to_schedule_passes_and_an_empty_one_does_not(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps(thing("ConfigMap", "settings")))
    (tmp_path / "empty.yaml").touch()
    assert run("check", "--live", "settings.json").exit_code == 0
    assert run("check", "--live", "empty.yaml").exit_code == 3


def test_a_fault_in_a_file_is_found_before_the_cluster_is_read(mock):
    assert complaint(run("explain", "--live", "absent.yaml")).startswith("absent.yaml: ")
    assert mock.requests == []


@pytest.mark.parametrize(
    ("arguments", "pending"),
    [
        ("", ["lab/vast", "shop/huge"]),
        ("--kubeconfig in-shop", ["lab/vast", "shop/huge"]),
        ("-n shop", ["shop/huge"]),
        ("-n shop -A", ["lab/vast", "shop/huge"]),
        ("-n calm", []),
        ("-n calm new.json", ["calm/new", "lab/vast", "shop/huge"]),
        ("--kubeconfig in-shop new.json", ["lab/vast", "shop/huge", "shop/new"]),
    ],
)
def test_a_namespace_narrows_the_report_or_is_the_files_and_all_is_still_read(arguments, pending):
    result = kubectl(*arguments.split(), "-o", "json")
    report = json.loads(result.stdout)
    assert report["pending"] == pending
    assert sorted(each["name"] for each in report["stuck"]) == pending
    assert sorted(each["pod"] for each in report["decisions"]) == pending
    assert (report["summary"]["running"], result.exit_code) == (1, 1 if pending else 0)


def test_one_namespaces_report_says_that_others_have_trouble():
    assert kubectl("-n", "calm").stdout.splitlines()[:3] == [
        "Nothing is stuck in namespace calm.",
        "",
        "Elsewhere: lab/vast and shop/huge are stuck. See all with -A.",
    ]
    assert complaint(run("explain", "--live", "-n", "shpo")) == (
        'no namespace is named "shpo"; did you mean shop?'
    )


def test_a_user_who_sees_no_nodes_gets_what_the_scheduler_recorded():
    said = "0/3 nodes are available: 3 Insufficient cpu."
    condition = {"type": "PodScheduled", "status": "False", "message": said}
    waiting = pod("shop/web") | {"status": {"phase": "Pending", "conditions": [condition]}}
    replies = {path: [Reply(403)] for path in ("/api/v1/nodes", "/api/v1/pods")}
    with mock_api_server(replies | {"/api/v1/namespaces/shop/pods": [page(waiting)]}) as server:
        text = " ".join(kubectl("-s", server.url, "-n", "shop").stdout.split())
    assert text.startswith(
        "Pod shop/web Stuck at Scheduler Pod web is Pending. The input has no nodes"
    )
    assert said in text


def test_the_plugin_leaves_the_cluster_alone_for_a_dump_or_when_told_to(mock, monkeypatch):
    assert kubectl("new.json", "--no-live").stdout == run("explain", "new.json").stdout
    assert kubectl("explain", "dump.json").stdout == run("explain", "dump.json").stdout
    assert kubectl("diff", "dump.json", "dump.json").exit_code == 0
    assert mock.requests == []
    monkeypatch.setenv("KUBECONFIG", "absent")
    assert kubectl("explain", "dump.json").exit_code == 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", "explain"),
        ("-A", "explain -A"),
        ("-n check", "explain -n check"),
        ("--context prod sweep --fixes", "sweep --context prod --fixes"),
        ("--context=prod check new.json", "check --context=prod new.json"),
        ("config", "explain config"),
        ("-", "explain -"),
        ("explian", "explian"),
        ("--help", "--help"),
    ],
)
def test_the_plugin_finds_its_command_among_the_flags(typed, meant):
    assert command_first(typed.split()) == meant.split()


def test_the_plugin_goes_by_its_own_name():
    assert "\n    kubectl schedviz diff monday.json" in kubectl("diff", "-h").stdout
    assert "Try 'kubectl schedviz explain --help'" in kubectl("--nonsense").stderr
    message = kubectl("check", "dump.json", "--max-age", "0s").stderr
    assert message.startswith("kubectl schedviz: the dump is from")
    assert message.endswith("Take a new one with `kubectl schedviz snapshot`\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("explain", "Give a PATH, or --live."),
        ("check new.json --as me", "--as needs --live."),
        ("explain --live --request-timeout soon", "write it as 30s or 2m, or 0 for no limit."),
    ],
)
def test_a_command_line_that_says_too_little_is_refused(arguments, message):
    result = run(*arguments.split())
    assert (result.exit_code, result.stderr.strip().endswith(message)) == (2, True), result.stderr
