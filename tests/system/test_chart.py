"""The Helm chart: linted, rendered, and installed on a real API server."""

import json
import os
import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
import requests
import yaml

import schedviz
from conformance.recorder.waiting import RecordingError
from schedviz.inputs.live.names import NAME_PATTERN
from tests.builders import as_yaml, config, node, pod, require, thing
from tests.system.charts import CHART, NAMESPACE, POD_IP, ROOT, ChartPlane, Container, helm
from tests.system.processes import free_port, wait_for

IMAGE = {"image": {"repository": "schedviz"}}
WATCHER_ALONE = IMAGE | {
    "watcher": {"name": "prod", "url": "https://schedviz.example.com"},
    "server": {"enabled": False},
}
SERVER_ALONE = IMAGE | {"watcher": {"enabled": False}}
EVERYTHING = IMAGE | {
    "watcher": {
        "name": "prod",
        "schedulerConfig": as_yaml(config()),
        "extraKinds": [{"apiGroup": "example.com", "resources": ["widgets"]}],
        "tolerations": [{"operator": "Exists"}],
    },
    "server": {
        "publicUrl": "https://Explain.example.com:8443/",
        "trustedProxy": "*",
        "env": {"SCHEDVIZ_API_REQUESTS": 1_000_000, "SCHEDVIZ_HOSTS": "other.example.com"},
        "ingress": {"enabled": True, "className": "nginx", "tlsSecretName": "tls"},
        "serviceMonitor": {"enabled": True},
        "prometheusRule": {"enabled": True},
    },
}
SERVER = ["follower", "reaper", "web", "worker"]


def rendered(values):
    done = helm("template", "schedviz", values=values)
    assert done.returncode == 0, done.stderr
    objects = filter(None, yaml.load_all(done.stdout, yaml.CSafeLoader))
    return {f"{each['kind']} {each['metadata']['name']}": each for each in objects}


def container_of(workload):
    return workload["spec"]["template"]["spec"]["containers"][0]


@pytest.mark.parametrize("values", [{}, WATCHER_ALONE, SERVER_ALONE, EVERYTHING])
def test_it_lints(values):
    done = helm("lint", "--strict", values=values)
    assert done.returncode == 0, done.stdout


def test_it_names_this_release_and_takes_the_names_that_the_server_does():
    chart = yaml.safe_load((CHART / "Chart.yaml").read_text())
    assert (chart["version"], chart["appVersion"]) == (schedviz.__version__,) * 2
    schema = json.loads((CHART / "values.schema.json").read_text())
    pattern = schema["properties"]["watcher"]["properties"]["name"]["pattern"]
    assert pattern == f"^({NAME_PATTERN.strip('^$')})?$"


def test_the_watcher_alone_has_the_rights_of_the_shipped_role():
    def rights(role):
        return {
            (group, resource, verb, *rule.get("resourceNames", ()))
            for rule in role["rules"]
            for group in rule["apiGroups"]
            for resource in rule["resources"]
            for verb in rule["verbs"]
        }

    objects = rendered(WATCHER_ALONE)
    kinds = sorted(each["kind"] for each in objects.values())
    assert kinds == ["ClusterRole", "ClusterRoleBinding", "Deployment", "ServiceAccount"]
    shipped = yaml.safe_load((ROOT / "deploy/clusterrole.yaml").read_text())
    assert rights(objects["ClusterRole schedviz-watcher-ops"]) == rights(shipped)


def test_the_server_alone_runs_what_compose_does_and_has_no_way_into_the_cluster():
    objects = rendered(SERVER_ALONE)
    del objects["Service schedviz-web"]
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    services["reaper"] = services.pop("sweeper")
    commands = {
        name: shlex.split(re.sub(r"\$\{.*?\}", "", each["command"]))
        for name, each in services.items()
        if "build" in each
    }
    containers = [container_of(each) for each in objects.values()]
    assert {each["name"]: each["command"] for each in containers} == commands
    for each in objects.values():
        assert each["spec"]["template"]["spec"]["automountServiceAccountToken"] is False


def test_the_ingress_and_the_alerts_take_the_public_url():
    objects = rendered(EVERYTHING)
    ingress = objects["Ingress schedviz-web"]["spec"]
    assert [ingress["rules"][0]["host"]] == ingress["tls"][0]["hosts"] == ["explain.example.com"]
    example = (CHART / "prometheus-rules.yaml").read_text()
    own = example.replace("https://schedviz.example.com", "https://Explain.example.com:8443")
    assert objects["PrometheusRule schedviz-web"]["spec"] == yaml.safe_load(own)


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({}, "Set image.repository"),
        (IMAGE, "Set watcher.name"),
        (WATCHER_ALONE | {"watcher": {"name": "prod"}}, "Set watcher.url"),
        (SERVER_ALONE | {"server": {"ingress": {"enabled": True}}}, "Set server.publicUrl"),
        (SERVER_ALONE | {"server": {"enabled": False}}, "nothing to install"),
        (SERVER_ALONE | {"server": {"publicURL": "https://a.example"}}, "publicURL"),
        ({"watcher": {"extraKinds": [{"apiGroup": "", "resources": ["secrets"]}]}}, "apiGroup"),
    ],
)
def test_values_that_cannot_work_are_refused_by_name(values, words):
    done = helm("template", "schedviz", values=values)
    assert (done.returncode, words in done.stderr) == (1, True), done.stderr


def operators_kind(kind):
    """Defined as loosely as can be, since the Prometheus Operator's own is not at hand."""
    plural = f"{kind.lower()}s"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": "monitoring.coreos.com",
        "scope": "Namespaced",
        "names": {"kind": kind, "plural": plural},
        "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
    }
    definition = thing("CustomResourceDefinition", f"{plural}.monitoring.coreos.com", spec=spec)
    return definition | {"apiVersion": "apiextensions.k8s.io/v1"}


@pytest.fixture
def plane(tmp_path):
    """It has a node, and a restricted namespace with the server's Secret."""
    require(os.environ.get("KUBE_BIN"), "needs KUBE_BIN, a folder with a control plane and helm")
    restricted = {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}
    settings = {
        "DATABASE_URL": f"sqlite:///{tmp_path}/db.sqlite3",
        "CELERY_BROKER_URL": "memory://",
        "SCHEDVIZ_SECRET_KEY": "a key",
    }
    objects = [
        node("a", cpu=1) | {"spec": {"unschedulable": True}},
        *map(operators_kind, ("ServiceMonitor", "PrometheusRule")),
        thing("Namespace", NAMESPACE, metadata=restricted),
        thing("Secret", f"{NAMESPACE}/schedviz-server", stringData=settings),
    ]
    with ChartPlane.start() as started, started.controllers_and_scheduler():
        for each in objects:
            started.kubectl("create", "--validate=false", "-f", "-", given=each)
        yield started


def through_migration(plane, arguments, values, migrate):
    """Runs Helm, which waits for its Job. `migrate` stands for that Job's pod. Gives the notes."""
    with ThreadPoolExecutor(1) as thread:
        installing = thread.submit(plane.helm, *arguments, "--timeout=2m", values=values)
        status = {"status": {"phase": "Succeeded"}}
        name = plane.pod_of("migrate")["metadata"]["name"]
        patch = ("--subresource=status", "--type=merge", "-p", json.dumps(status))
        try:
            migrate()
        finally:
            plane.kubectl("patch", "pod", name, "-n", NAMESPACE, *patch)
    assert installing.result().returncode == 0, installing.result().stderr
    return installing.result().stdout


def replicas(plane):
    deployments = plane.api.items("Deployment", NAMESPACE)
    return {container_of(each)["name"]: each["spec"]["replicas"] for each in deployments}


def upgrade_as_the_manual_says(plane):
    section = (ROOT / "docs/helm.md").read_text().partition("## Upgrades")[2]
    stop, upgrade = re.findall(r"^(?:kubectl|helm) .*", section, re.MULTILINE)
    plane.shell(stop.replace("-n schedviz", f"-n {NAMESPACE}"))

    def migrate():
        assert replicas(plane) == dict.fromkeys(SERVER, 0) | {"watcher": 1}

    flags = re.findall(r"--\S+", upgrade)
    through_migration(plane, ["upgrade", "schedviz", *flags], {}, migrate)
    assert replicas(plane) == dict.fromkeys([*SERVER, "watcher"], 1)


def test_installed_its_pods_are_admitted_and_its_watcher_can_read_and_do_no_more(plane, tmp_path):
    address = f"127.0.0.1:{free_port()}"
    service = f"http://schedviz-web.{NAMESPACE}.svc"
    here = {"0.0.0.0:8000": address, service: f"http://{address}"}

    def container(component):
        return Container(plane, plane.pod_of(component), tmp_path, here)

    def get(path, host):
        headers = {"Host": host, "Authorization": f"Bearer {reader}"}
        return requests.get(f"http://{address}{path}", headers=headers)

    def migrate():
        done = container("migrate").run()
        assert (done.returncode, replicas(plane)) == (0, {}), done.stderr

    notes = through_migration(plane, ["install", "schedviz"], EVERYTHING, migrate)
    for each in (*SERVER, "watcher"):
        [admitted] = plane.pod_of(each)["spec"]["containers"]
        assert admitted["securityContext"]["readOnlyRootFilesystem"]
    with pytest.raises(RecordingError, match='violates PodSecurity "restricted'):
        plane.kubectl("create", "-f", "-", given=pod(f"{NAMESPACE}/as-root"))

    # The notes' own lines make the watcher's Secret, with `kubectl exec` done here.
    web = container("web")
    reader = web.run("schedviz", "token").stdout.strip()
    lines = re.search(r"token=\$\(kubectl .* -- (schedviz token --watch .*)\) &&\n(.*)", notes)
    plane.shell(f"token={web.run(*lines[1].split()).stdout.strip()}\n{lines[2]}")

    watcher = container("watcher")
    with web.running(), watcher.running():
        for probe in (web.spec[f"{each}Probe"]["httpGet"] for each in ("startup", "liveness")):
            wait_for(lambda p=probe: get(p["path"], p["httpHeaders"][0]["value"]).ok, pause=0.5)
        for host in (urlsplit(service).netloc, f"{POD_IP}:8000", "other.example.com"):
            assert get("/metrics", host).ok
        assert get("/metrics", "stranger.example.com").status_code == 400

        report = "/api/v1/live/prod/report/?brief=true"
        wait_for(lambda: get(report, address).ok, pause=0.5)
        plane.kubectl("create", "-f", "-", given=pod("late"))
        wait_for(lambda: "default/late" in get(report, address).json()["pending"], pause=0.5)

    asked = plane.watchers_requests()
    assert [each["requestURI"] for each in asked if each["responseStatus"]["code"] == 403] == []
    watched = {each["objectRef"]["resource"] for each in asked if each["verb"] == "watch"}
    assert watched >= {"pods", "nodes", "events", "deployments", "resourceslices"}

    token = next(watcher.folder.glob("*/token")).read_text().strip()
    for request in (
        f"get secret schedviz-server -n {NAMESPACE}",
        "get secrets -A",
        "get configmaps -A",
        "delete pod late",
        "label node a new=yes",
        "create namespace new",
    ):
        with pytest.raises(RecordingError, match="is forbidden"):
            plane.kubectl(f"--token={token}", *request.split())

    upgrade_as_the_manual_says(plane)
