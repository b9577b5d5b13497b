"""Dumps, support bundles and rendered charts, as folders, archives and streams."""

import bz2
import gzip
import io
import json
import lzma

import pytest

from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import sources_at
from tests.builders import as_yaml, node, observed, pod, thing
from tests.inputs.forms import (
    read,
    refusal,
    remarks_in,
    tarred,
    titles_in,
    typed_list,
    untyped,
    written,
    zipped,
)

NODE, POD = observed(node("a")), observed(pod("shop/web", on="a"))
BOTH = ["Node a", "Pod shop/web"]
LOG = b'{"kind": "Pod", "metadata": {"name": "logged"}}\n---\n\xff\xfe\x00 ==== END logs for x ====\nno newline'
VOLUME = observed(thing("Volume", "v")) | {"apiVersion": "longhorn.io/v1beta2"}
TEMPLATE = "kind: Deployment\nmetadata:\n  name: {{ .Release.Name }}\n"

SUPPORT_BUNDLE = {
    "b/analysis.json": [{"name": "check", "involvedObject": {"kind": "Pod", "name": "web"}}],
    "b/app/requests.json": '{"kind": "Pod", "name": "web"}\n{"level": "info"}\npanic: oh',
    "b/cluster-info/cluster_version.json": {"info": {"gitVersion": "v1.23.5+k3s1"}},
    "b/cluster-resources/custom-resources/volumes.longhorn.io/x.json": [VOLUME],
    "b/cluster-resources/custom-resources/volumes.longhorn.io/x.yaml": as_yaml([VOLUME]),
    "b/cluster-resources/custom-resources/nodes.longhorn.io/x.yaml": "kind: Node\nip: ***HIDDEN***",
    "b/cluster-resources/events/pods.json": [{"metadata": {"name": "event"}}],
    "b/cluster-resources/groups-errors.json": ["forbidden"],
    "b/cluster-resources/nodes.json": [untyped(NODE)],
    "b/cluster-resources/pods/empty.json": "null",
    "b/cluster-resources/pods/logs/shop/web/main.log": LOG,
    "b/cluster-resources/pods/shop.json": [untyped(POD)],
    "b/cluster-resources/pvcs/shop.json": [],
    "b/host/binary.json": b"\x89PNG\x00\xff",
    "b/longhorn/node.yaml": "typemeta: {}\nobjectmeta: {name: a}\nspec: {}",
    "__MACOSX/b/nodes.json": b"\x00\x05",
    "b/._nodes.json": b"\x00\x05",
}
MUST_GATHER = {
    "m/quay-io/cluster-scoped-resources/config.openshift.io/nodes/cluster.yaml": as_yaml(
        observed(thing("Node", "cluster")) | {"apiVersion": "config.openshift.io/v1"}
    ),
    "m/quay-io/cluster-scoped-resources/core/nodes/a.yaml": "---\n" + as_yaml(NODE),
    "m/quay-io/namespaces/shop/core/pods.yaml": as_yaml(typed_list(POD)),
    "m/quay-io/namespaces/shop/pods/web/main/main/logs/current.log": LOG,
    "m/quay-io/namespaces/shop/pods/web/web.yaml": as_yaml(POD),
    "m/timestamp": "2026-01-01",
}
CLUSTER_INFO = {
    "nodes.json": typed_list(NODE),
    "shop/deployments.json": {"kind": "DeploymentList", "apiVersion": "apps/v1", "items": []},
    "shop/pods.json.gz": gzip.compress(json.dumps(typed_list(POD)).encode()),
    "shop/web/logs.txt": LOG,
}
PACKINGS = {
    "zip": zipped,
    "windows zip": lambda files: zipped({k.replace("/", "\\"): v for k, v in files.items()}),
    "tar": tarred,
    "tar.gz": lambda files: gzip.compress(tarred(dict(reversed(files.items())))),
    "tar.bz2": lambda files: bz2.compress(tarred(files)),
    "tar.xz": lambda files: lzma.compress(tarred(files)),
}


@pytest.mark.parametrize("packing", ["folder", *PACKINGS])
@pytest.mark.parametrize(
    ("files", "skipped", "skipped_files", "version"),
    [
        (SUPPORT_BUNDLE, {"Volume": 1}, 9, "v1.23.5+k3s1"),
        (MUST_GATHER, {"Node": 1}, 2, ""),
        (CLUSTER_INFO, {}, 1, ""),
    ],
    ids=["support bundle", "must-gather", "cluster-info"],
)
def test_a_bundle_gives_its_objects_however_it_is_packed(
    files, skipped, skipped_files, version, packing, tmp_path
):
    if packing == "folder":
        bundle = load(sources_at([written(tmp_path, files)]))
    else:
        bundle = read(PACKINGS[packing](files))
    assert (titles_in(bundle), bundle.remarks) == (BOTH, ())
    assert (bundle.skipped, bundle.skipped_files) == (skipped, skipped_files)
    assert bundle.server_version == version


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"dump.yaml": data})])
def test_standard_input_may_be_compressed(pack, monkeypatch):
    stream = io.BytesIO(pack(as_yaml(NODE, POD).encode("utf-16")))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(stream))
    assert titles_in(load(sources_at(["-"]))) == BOTH


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
@pytest.mark.parametrize("show", [lambda v: json.dumps(v) + "\n", lambda v: "---\n" + as_yaml(v)])
def test_the_logs_in_a_cluster_info_dump_are_never_parsed(show, newline):
    about = b"logs for container main of pod shop/web ====\n"
    start = show(typed_list(NODE)).encode() + b"==== START " + about + LOG
    before = start + b"==== END " + about
    dump = before + show(POD).encode() + b"Cluster info dumped to standard output\n"
    bundle = read(dump.replace(b"\n", newline))
    assert titles_in(bundle) == BOTH
    assert bundle.entries[1].origin.line - before.count(b"\n") in (1, 2)
    assert "ends early, inside a container's log" in refusal(start)


@pytest.mark.parametrize(
    ("name", "is_pod"),
    [("x/pods.json", True), ("pods/shop.json", True), ("pods/jobs.json", False), ("events/pods.json", False)],
)  # fmt: skip
def test_a_bare_array_takes_its_kind_from_a_path_that_leaves_no_doubt(name, is_pod):
    shapeless = untyped(POD) | {"spec": {"nodeName": "a"}}
    if is_pod:
        assert titles_in(read([shapeless], name)) == ["Pod shop/web"]
    else:
        assert "kind: this field is required" in refusal([shapeless], name)


def test_kubectl_version_gives_the_server_version():
    version = {
        "clientVersion": {"gitVersion": "v1.34.0"},
        "serverVersion": {"gitVersion": "v1.31.2"},
    }
    assert read(as_yaml(version, NODE)).server_version == "v1.31.2"


def test_helm_output_is_read_without_its_tests_and_notes():
    def hook(name, when):
        return as_yaml(pod(name, metadata={"annotations": {"helm.sh/hook": when}}))

    bundle = read(
        "NAME: shop\nSTATUS: pending-install\nREVISION: 1\nHOOKS:\n"
        f"---\n# Source: shop/templates/tests/ping.yaml\n{hook('ping', 'test')}"
        f"---\n# Source: shop/templates/setup.yaml\n{hook('setup', 'pre-install')}MANIFEST:\n"
        "---\n# Source: shop/templates/off.yaml\n"
        f"---\n# Source: shop/templates/web.yaml\n{as_yaml(pod('web'))}"
        "\nNOTES:\n1. Get the URL: run\n  export POD=$(kubectl get pods: {{ x\n"
    )
    assert titles_in(bundle) == ["Pod default/setup", "Pod default/web"]
    assert (bundle.skipped, bundle.remarks) == ({"HelmTest": 1}, ())


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("pods.txt", "NAMESPACE   NAME   READY\nshop   web   1/1\n", "columns of `kubectl get`"),
        ("pods.txt", "$ kubectl get po\nNAME   READY\nweb   1/1\n", "columns of `kubectl get`"),
        ("pod.txt", "Name:    web\r\nNamespace:  shop\r\n", "text of `kubectl describe`"),
        ("a.json", 'Warning: v1 Endpoints is deprecated\n{"kind": "List"}', "a message from kubectl"),
        ("a.json", '// nodes\n{"kind": "List"}', "JSON allows no comments"),
        ("a.yaml", as_yaml(NODE, pod("p") | {"kind": "Pod."}), "kind: a kind has only the letters"),
        ("pods.json", {"kind": "Status", "status": "Failure"}, "an error from the API server"),
        ("kustomization.yaml", "resources: [a.yaml]", "`kustomize build FOLDER`"),
        ("x", "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization", "kustomize build"),
        ("Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0", "`helm template NAME CHART`"),
        ("a.yaml", 'kind: Pod\nmetadata: {name: "{{ .Values.name }}"}', "`helm template"),
        ("a.yaml", "{{- if .Values.on }}\nkind: Pod\n{{- end }}", "`helm template"),
        ("c.zip", zipped({"c/Chart.yaml": "name: c\nversion: 1", "c/t/a.yaml": TEMPLATE}), "Helm chart"),
        ("c.zip", zipped({"templates/a.yaml": TEMPLATE}), "a.yaml:3: this looks like a Helm"),
        ("k.zip", zipped({"a.json": POD, "kustomization.yaml": "namePrefix: a"}), "kustomize build"),
        ("d.zip", zipped({"a.json": NODE, "b.yaml": "kind: Pod\nspec: ["}), "b.yaml:2: not valid"),
        ("d.zip", zipped({"a.json": NODE, "cluster-resources/pods/a.json": "[{"}), "pods/a.json:2"),
        ("d.zip", zipped({"web.yaml": "Name:  web\nNamespace:  shop\n"}), "`kubectl describe`"),
        ("x.zip", b"PK not really", "x.zip: the archive cannot be read"),
        ("x.tgz", gzip.compress(tarred({"a.json": NODE}))[:-4], "x.tgz: the archive cannot be read"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)  # fmt: skip
def test_what_is_not_objects_is_refused_with_its_cause(name, content, message):
    assert message in refusal(content, name)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cluster-resources/pods-errors.json", {"shop": "forbidden"}, "failed to list Pod objects"),
        ("pods.json", "", "by its name this should hold Pod objects"),
        ("pods.yaml", "error: You must be logged in: (Unauthorized)", "not valid YAML"),
        ("more.yaml", "list:\n- apiVersion: v1\n  kind: Pod\n x", "not valid YAML"),
        ("b.json", json.dumps(typed_list(POD))[:-20], "not valid JSON: it ends early"),
        ("web.yaml", "metadata: {name: web}\nspec: {}", "it has no kind"),
        ("kustomization.yaml", "resources: [a.json, ../base]", "kustomize build"),
        ("inner.tar.gz", b"", "give it by itself"),
    ],
)
def test_a_file_that_may_have_held_objects_is_never_silently_skipped(name, content, cause):
    bundle = read(zipped({"a.json": NODE, name: content}), "x")
    [text] = remarks_in(bundle, "UnreadFile")
    assert text.startswith(f"Not read: x/{name}")
    assert cause in text
    assert bundle.skipped_files == 1
