"""`schedviz snapshot` against a real kube-apiserver."""

import gc
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import schedviz
from schedviz.cli.main import main
from schedviz.inputs.live import access, lister, listing
from schedviz.inputs.readers.bundle_reader import DUMP_COMMAND
from schedviz.inputs.readers.event_reader import EventReader
from schedviz.kube.apiserver.resources import cluster_resources
from schedviz.scheduler.registry import vocabulary
from tests.builders import ZONE, container, node, pod, require, spread, thing
from tests.system.cluster import AuditedControlPlane, token_of, write_kubeconfig
from tests.system.mocks import complaint
from tests.system.processes import BIN, wait_for

ROLE = Path(__file__).parents[2] / "deploy/clusterrole.yaml"
SECRET = "do-not-keep-this"
ENV = [{"name": "PASSWORD", "value": SECRET}]
WEB = {"app": "web"}


def rbac(kind, name, **body):
    return thing(kind, name, **body) | {"apiVersion": "rbac.authorization.k8s.io/v1"}


def binding(kind, name, role, user):
    role = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": role}
    return rbac(kind, name, roleRef=role, subjects=[{"kind": "User", "name": user}])


def population():
    template = {"metadata": {"labels": WEB}, "spec": {"containers": [container("1", env=ENV)]}}
    return [
        yaml.safe_load(ROLE.read_text()),
        binding("ClusterRoleBinding", "reader", "schedviz-snapshot", "reader"),
        thing("Namespace", "shop"),
        binding("RoleBinding", "shop/developer", "schedviz-snapshot", "developer"),
        thing("PriorityClass", "urgent", value=1000),
        *(node(f"node-{i}", cpu=4, labels={ZONE: f"zone-{i % 2}"}) for i in range(3)),
        *(pod(f"batch-{i}", cpu="1", on=f"node-{i % 3}") for i in range(7)),
        pod("shop/web-0", labels=WEB, on="node-0", containers=[container("500m", env=ENV)]),
        pod(
            "shop/web-1",
            labels=WEB,
            topologySpreadConstraints=[spread("web", when="ScheduleAnyway")],
        ),
        pod("shop/urgent", cpu="3", priorityClassName="urgent"),
        pod("shop/huge", cpu="64", metadata={"annotations": {"note": SECRET}}),
        thing(
            "Deployment", "shop/web", spec={"selector": {"matchLabels": WEB}, "template": template}
        ),
        thing("Service", "shop/web", spec={"selector": WEB, "ports": [{"port": 80}]}),
        thing("PodDisruptionBudget", "shop/all", spec={"selector": {}, "maxUnavailable": 1}),
        thing("Secret", "shop/password", stringData={"password": SECRET}),
        thing("ConfigMap", "shop/settings", data={"password": SECRET}),
        thing(
            "ConfigMap",
            "kube-system/cluster-autoscaler-priority-expander",
            data={"priorities": "10: ['.*']", "password": SECRET},
        ),
    ]


def pod_group_definition():
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": "scheduling.x-k8s.io",
        "scope": "Namespaced",
        "names": {"kind": "PodGroup", "plural": "podgroups"},
        "versions": [{"name": "v1alpha1", "served": True, "storage": True, "schema": schema}],
    }
    definition = thing("CustomResourceDefinition", "podgroups.scheduling.x-k8s.io", spec=spec)
    return definition | {"apiVersion": "apiextensions.k8s.io/v1"}


@pytest.fixture(scope="module")
def plane():
    require(
        os.environ.get("KUBE_BIN"), "needs KUBE_BIN, a folder with etcd, kube-apiserver, kubectl"
    )
    with AuditedControlPlane.start() as started:
        yield started


@pytest.fixture(scope="module")
def kubectl(plane, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kubectl")
    kubeconfig = write_kubeconfig(folder / "config", plane.address, {"token": plane.admin_token})
    program = Path(os.environ["KUBE_BIN"]) / "kubectl"

    def run(*arguments, objects=()):
        done = subprocess.run(
            [program, f"--kubeconfig={kubeconfig}", f"--cache-dir={folder}", *arguments],
            input=json.dumps({"apiVersion": "v1", "kind": "List", "items": objects}),
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module", autouse=True)
def _populated(kubectl):
    kubectl("apply", "--validate=false", "-f", "-", objects=population())
    # The authoriser learns of bindings from a watch, and this one was made last.
    request = ("get", "--raw", "/api/v1/namespaces/shop/pods", "--as=developer")
    wait_for(lambda: _succeeds(kubectl, *request))


def _succeeds(kubectl, *arguments):
    try:
        return kubectl(*arguments)
    except AssertionError:
        return None


@pytest.fixture
def snapshot(plane, tmp_path):
    def run(user, cluster=None, **context):
        user = {"token": token_of(user)} if isinstance(user, str) else user
        path = write_kubeconfig(tmp_path / "kubeconfig", cluster or plane.address, user, **context)
        return CliRunner().invoke(main, ["snapshot", "--kubeconfig", str(path)])

    return run


def items_of(result):
    assert result.exit_code == 0, result.stderr or repr(result.exception)
    return json.loads(result.stdout)["items"]


def names(items):
    named = (item for item in items if item["kind"] not in ("Capture", "Event"))
    return sorted(
        (
            each["apiVersion"],
            each["kind"],
            each["metadata"].get("namespace", ""),
            each["metadata"]["name"],
        )
        for each in named
    )


def test_with_the_shipped_role_a_snapshot_is_whole_and_explains_as_kubectls_dump_does(
    snapshot, kubectl, tmp_path
):
    result, raw = snapshot("reader"), kubectl(*DUMP_COMMAND.split()[1:])
    capture = items_of(result)[0]
    assert (capture["kind"], capture.get("notices"), result.stderr) == ("Capture", None, "")
    assert capture["serverVersion"].startswith("v1.34")
    lists = [each for each in items_of(result) if each["kind"] != "ExpanderPriorities"]
    assert names(lists) == names(json.loads(raw)["items"])
    assert SECRET in raw
    assert SECRET not in result.stdout

    (tmp_path / "snapshot.json").write_text(result.stdout)
    (tmp_path / "kubectl.json").write_text(raw)
    report = schedviz.explain(tmp_path / "snapshot.json")
    assert report.pop("release")["source"] == "ControlPlane"  # kubectl's dump names no version.
    from_kubectl = schedviz.explain(tmp_path / "kubectl.json")
    assert from_kubectl.pop("release")["source"] == "Default"
    assert report == from_kubectl
    assert {d["outcome"] for d in report["decisions"]} == {
        "Scheduled",
        "Preempted",
        "Unschedulable",
    }


def test_kubectl_runs_the_installed_plugin(plane, tmp_path):
    kubeconfig = write_kubeconfig(tmp_path / "config", plane.address, {"token": plane.admin_token})
    command = [Path(os.environ["KUBE_BIN"]) / "kubectl", "schedviz", "--as", "reader", "-n", "shop"]
    environment = {"PATH": str(BIN), "HOME": str(tmp_path), "KUBECONFIG": str(kubeconfig)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    assert "Pod shop/huge  Stuck at Scheduler" in done.stdout
    assert "Pod default/batch-0" not in done.stdout


def test_routine_events_are_left_on_the_server(snapshot, kubectl, monkeypatch):
    about = {"kind": "Pod", "namespace": "shop", "name": "huge"}
    events = [
        thing("Event", f"shop/{reason.lower()}", involvedObject=about, reason=reason)
        for reason in ("Pulled", "FailedScheduling")
    ]
    kubectl("create", "-f", "-", objects=events)
    downloaded = []
    monkeypatch.setattr(EventReader, "read", lambda _, item, origin: downloaded.append(item))
    snapshot("reader")
    kubectl("delete", "-f", "-", objects=events)
    assert {"FailedScheduling"} == {each["reason"] for each in downloaded} & {
        "FailedScheduling",
        "Pulled",
    }


def test_it_only_lists_in_pages_and_never_asks_for_secrets(plane, snapshot, monkeypatch):
    monkeypatch.setattr(lister, "PAGE_SIZE", 4)
    before = len(plane.requests_by("reader"))
    kinds = Counter(item["kind"] for item in items_of(snapshot("reader")))
    assert (kinds["Pod"], kinds["ExpanderPriorities"]) == (11, 1)
    version, *lists, status, priorities = plane.requests_by("reader")[before:]
    names = [each["objectRef"]["name"] for each in (status, priorities)]
    assert names == ["cluster-autoscaler-status", "cluster-autoscaler-priority-expander"]
    assert version["requestURI"] == "/version"
    assert {event["verb"] for event in lists} == {"list"}
    assert all("limit=4" in event["requestURI"] for event in lists)
    asked = Counter(event["objectRef"]["resource"] for event in lists)
    assert asked["pods"] == 3
    assert asked.keys() == {each.plural for each in cluster_resources(vocabulary())}
    assert not asked.keys() & {"secrets", "configmaps"}


def test_the_server_knows_each_built_in_kind_by_the_name_and_version_that_are_asked_for(plane):
    for resource in cluster_resources(vocabulary()._replace(kinds=())):
        if listing._is_often_absent(resource):
            continue  # Not built in, or not served by default.
        path = f"/{'apis' if resource.group else 'api'}/{resource.api_versions[0]}"
        served = {each["name"]: each for each in plane.api.call("GET", path)["resources"]}
        found = served[resource.plural]
        assert (found["kind"], found["namespaced"]) == (
            resource.kind.__name__,
            resource.kind.namespaced,
        )


def test_a_user_of_one_namespace_gets_that_namespace_and_is_told_what_is_missing(
    snapshot, tmp_path
):
    result = snapshot("developer", namespace="shop")
    capture, *objects = items_of(result)
    assert {each["metadata"]["namespace"] for each in objects} == {"shop"}
    assert Counter(each["kind"] for each in objects)["Pod"] == 4
    partial, absent, events = (notice["text"] for notice in capture["notices"])
    assert events.startswith("The snapshot has the events of namespace shop only")
    assert partial.startswith("The snapshot has the pods, ")
    assert "of namespace shop only" in partial
    assert absent.startswith("The snapshot has no nodes, namespaces, ")
    assert result.stderr.splitlines() == [
        *(f"Notice NotRead: {text}" for text in (partial, absent)),
        f"Notice OptionalNotRead: {events}",
    ]

    (tmp_path / "snapshot.json").write_text(result.stdout)
    notices = schedviz.explain(tmp_path / "snapshot.json")["notices"]
    assert [each["text"] for each in notices if each["code"] == "NotRead"] == [partial, absent]


def test_a_role_that_lacks_a_kind_which_the_cluster_lacks_too_costs_no_notice(snapshot, kubectl):
    role = yaml.safe_load(ROLE.read_text())
    role["metadata"]["name"] = "older"
    role["rules"] = [each for each in role["rules"] if "podgroups" not in each["resources"]]
    bound = binding("ClusterRoleBinding", "older", "older", "veteran")
    kubectl("create", "-f", "-", objects=[role, bound])
    wait_for(lambda: _succeeds(kubectl, "get", "nodes", "--as=veteran"))
    assert "notices" not in items_of(snapshot("veteran"))[0]


def test_a_user_who_may_list_neither_nodes_nor_pods_is_sent_to_the_role(snapshot):
    assert complaint(snapshot("stranger")) == (
        'the user of context "test" may list neither nodes nor pods. '
        "Ask for the ClusterRole in schedviz's deploy/clusterrole.yaml"
    )


def test_a_kubeconfig_that_impersonates_gets_that_users_view(plane, snapshot):
    user = {"token": plane.admin_token, "as": "stranger", "as-groups": ["a", "b"]}
    assert "may list neither nodes nor pods" in complaint(snapshot(user))


def test_credentials_that_the_server_refuses_are_not_printed(plane, snapshot):
    assert complaint(snapshot({"token": SECRET})) == (
        f'{plane.address["server"]} refused the credentials of context "test". '
        "They may have expired: sign in to the cluster again"
    )


def test_a_certificate_that_is_not_trusted_is_refused_unless_the_kubeconfig_says_otherwise(
    plane, snapshot, recwarn
):
    gc.collect()  # Or a socket that an earlier test left open could warn during this one.
    recwarn.clear()
    unverified = {"server": plane.address["server"]}
    assert "its TLS certificate is not trusted (self" in complaint(snapshot("reader", unverified))
    assert items_of(snapshot("reader", unverified | {"insecure-skip-tls-verify": True}))
    assert [str(each.message) for each in recwarn] == []


def test_a_client_key_that_cannot_be_read_is_named_as_the_cause(snapshot):
    user = {"client-certificate-data": "AAAA", "client-key-data": "AAAA"}
    assert (
        complaint(snapshot(user)) == "the client certificate or its key is not in unencrypted PEM"
    )


def test_a_credential_plugin_signs_in(snapshot):
    script = "import json, os; print(json.dumps({'status': {'token': os.environ['TOKEN']}}))"
    plugin = {
        "apiVersion": "client.authentication.k8s.io/v1",
        "command": sys.executable,
        "args": ["-c", script],
        "env": [{"name": "TOKEN", "value": token_of("reader")}],
    }
    assert "notices" not in items_of(snapshot({"exec": plugin}))[0]


def test_with_no_kubeconfig_a_pod_uses_its_service_account(plane, tmp_path, monkeypatch):
    (tmp_path / "token").write_text(token_of("developer"))
    (tmp_path / "namespace").write_text("shop")
    shutil.copy(plane.address["certificate-authority"], tmp_path / "ca.crt")
    monkeypatch.setattr(access, "SERVICE_ACCOUNT", tmp_path)
    environment = {
        "KUBECONFIG": str(tmp_path / "absent"),
        "KUBERNETES_SERVICE_HOST": "127.0.0.1",
        "KUBERNETES_SERVICE_PORT": plane.address["server"].rpartition(":")[2],
    }
    items = items_of(CliRunner().invoke(main, ["snapshot"], env=environment))
    assert ("v1", "Pod", "shop", "huge") in names(items)


def test_a_plugins_kind_is_listed_once_the_cluster_has_it(snapshot, kubectl):
    group = thing("PodGroup", "shop/gang", spec={"minMember": 3})
    kubectl("create", "--validate=false", "-f", "-", objects=[pod_group_definition()])
    try:
        kubectl("wait", "--for=condition=Established", "crd", "--all")
        kubectl("create", "--validate=false", "-f", "-", objects=[group])
        [found] = (each for each in items_of(snapshot("reader")) if each["kind"] == "PodGroup")
    finally:
        kubectl("delete", "crd", "--all")
    assert (found["apiVersion"], found["spec"]) == (group["apiVersion"], group["spec"])
