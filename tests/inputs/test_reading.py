import json
import tarfile
import zipfile

import pytest

from schedviz.analysis.loading import load
from schedviz.inputs.bundle import BUNDLE_FORMAT
from schedviz.inputs.parsing.documents import documents_in
from schedviz.inputs.parsing.yaml_text import AliasAllowance
from schedviz.inputs.sources.files import Source, sources_at
from schedviz.kube.errors import InputError
from schedviz.kube.meta import fingerprint
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from tests.builders import as_yaml, bundle_of, config, container, node, observed, pod, thing
from tests.inputs.forms import objects_in, read, refusal, typed_list, untyped

OBJECTS = [node("a"), pod("web", labels={"app": "web"})]
YAML = as_yaml(*OBJECTS)
LIST = {"apiVersion": "v1", "items": OBJECTS, "kind": "List"}
POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: p}\n"


@pytest.mark.parametrize(
    "content",
    [
        f"---\n# nothing\n---\n{YAML}---\n",
        YAML.replace("\n", "\r\n"),
        YAML.encode("utf-8-sig"),
        YAML.encode("utf-16"),
        as_yaml(LIST),
        as_yaml(OBJECTS),
        as_yaml(*map(typed_list, OBJECTS)),
        json.dumps(LIST),
        json.dumps(LIST, indent=4).encode("utf-16"),
        json.dumps(OBJECTS),
        json.dumps({"kind": "List", "items": [typed_list(each) for each in OBJECTS]}),
        "\n".join(map(json.dumps, OBJECTS)),
        "\n---\n".join(map(json.dumps, OBJECTS)),
        YAML + "---\nkind: PodList\nitems: null\n",
        f"{json.dumps(OBJECTS[0])}\n---\n{as_yaml(OBJECTS[1])}",
        b"---\n".join(as_yaml(each).encode("utf-8-sig") for each in OBJECTS),
        YAML.replace("\n", "\r\n").encode("utf-16-be"),
        json.dumps({"nodes": [untyped(OBJECTS[0])], "pods": [untyped(OBJECTS[1])], "pvs": None}),
    ],
    ids=range(18),
)
def test_every_shape_gives_the_same_objects(content):
    assert objects_in(read(content)) == objects_in(read(YAML))


def test_folders_and_archives_are_read_in_name_order_without_strays(tmp_path):
    members = {"b/pod.json": json.dumps(OBJECTS[1]), "a.yml": as_yaml(OBJECTS[0])}
    members |= {"notes.txt": "hello", "values.yaml": "replicas: 2", ".git/x.yaml": "{{"}
    with (
        zipfile.ZipFile(tmp_path / "x.zip", "w") as archive,
        tarfile.open(tmp_path / "x.tgz", "w:gz") as tar,
    ):
        for name, text in members.items():
            (file := tmp_path / "x" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
            archive.write(file, name)
            tar.add(file, f"./{name}")
    for path in ("x", "x.zip", "x.tgz"):
        assert objects_in(load(sources_at([tmp_path / path]))) == objects_in(read(YAML))


def test_scalars_anchors_and_nulls_are_read_as_kubernetes_reads_them():
    [found] = read("""
        kind: Pod
        metadata:
          name: y
          creationTimestamp: null
          labels: &labels {day: 2026-01-02, empty: , quoted: "1.10"}
        spec:
          hostNetwork: yes
          tolerations:
          nodeSelector: {<<: *labels, day: own}
          containers:
          - {image: =, resources: {requests: {cpu: 0.5, memory: 1e3}, limits: }, ports: [{hostPort: 010}]}
    """).of(Pod)
    assert found.metadata.labels == {"day": "2026-01-02", "empty": "", "quoted": "1.10"}
    assert found.spec.node_selector == found.metadata.labels | {"day": "own"}
    assert (found.name, found.observed, found.spec.host_network) == ("y", False, True)
    [main] = found.spec.containers
    assert (main.image, main.ports[0].host_port) == ("=", 8)
    assert [q.milli for q in main.resources.requests.values()] == [500, 1_000_000]


def test_authored_beats_observed_and_otherwise_the_later_wins():
    def cpu(*nodes):
        [kept] = bundle_of(*nodes).of(Node)
        return kept.allocatable["cpu"].text

    assert cpu(node("a", 1), node("a", 2)) == "2"
    assert cpu(node("a", 1), observed(node("a", 2))) == "1"
    assert cpu(observed(node("a", 1)), observed(node("a", 2))) == "2"


def test_other_kinds_are_counted_even_when_they_share_a_name_with_ours():
    storage_node = node("b") | {"apiVersion": "longhorn.io/v1beta2"}
    bundle = bundle_of(node("a"), storage_node, thing("Secret", "x"), thing("Secret", "y"))
    assert [each.name for each in bundle.of(Node)] == ["a"]
    assert bundle.skipped == {"Node": 1, "Secret": 2}


def test_nothing_secret_is_kept_and_the_rest_survives_storage():
    main = container(
        "1", env=[{"name": "A", "value": "MARKER"}], args=["MARKER"], command=["MARKER"]
    )
    bundle = bundle_of(
        pod(
            "p",
            containers=[main],
            metadata={"annotations": {"a": "MARKER"}},
            volumes=[{"name": "MARKER", "secret": {"secretName": "MARKER"}}],
            status={"conditions": [{"type": "Ready", "status": "False", "message": "MARKER"}]},
        ),
        thing("Secret", "s", stringData={"a": "MARKER"}),
    )
    assert b"MARKER" not in fingerprint(bundle)
    assert BUNDLE_FORMAT.unpack(BUNDLE_FORMAT.pack(bundle)) == bundle


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "input: no nodes, pods or other scheduling objects found"),
        ("NAME READY\nweb 1/1\n", "input:1: these are the columns of `kubectl get`"),
        (b"kind: Pod\nname: caf\xe9", "input:2: this is not UTF-8"),
        ("kind: Pod\nspec:\n\tnodeName: a", "input:3: this line is indented with a tab"),
        (f"```yaml\n{POD}```", "input:1: this line is a Markdown fence"),
        (POD.replace(": ", ":\xa0"), "input:1: there is a no-break space"),
        ("kind: Pod\nspec:\n\xa0\xa0nodeName: a", "input:3: there is a no-break space"),
        ("kind: Pod\nspec:\n  nodeName:\xa0a\n  priority: 1", "input:3: there is a no-break space"),
        ("kind: Pod\nspec: [1, 2\n", "input:2: not valid YAML"),
        (
            "kind: Pod\nmetadata:\n  name: {{ .Release.Name }}",
            "input:3: this looks like a Helm template",
        ),
        (POD + POD, 'input:4: the key "apiVersion" appears twice; is a --- missing'),
        ("kind: Pod\nspec: *gone", "input:2: this alias has no anchor"),
        ('{"kind": "List",\n"items": [', "input:2: not valid JSON: it ends early"),
        ('{"kind": "Table", "apiVersion": "meta.k8s.io/v1"}', "this is a Table of columns"),
        ("metadata: {name: p}", "object p: kind: this field is required"),
        (POD.replace("Pod", "pod"), "pod p: kind: write it as Pod"),
        ("kind: Pod", "Pod: metadata.name: this field is required"),
        (POD.replace("name: p", "name: A_b"), 'metadata.name: "A_b" is not a valid name'),
        (
            POD + "spec: {nodeSelector: {gpu: true}}",
            "Pod p: spec.nodeSelector.gpu: expected text, but YAML",
        ),
        (
            POD + "spec: {containers: {name: a}}",
            "spec.containers: expected a list, found a mapping",
        ),
        (POD + "spec: {priority: 1e12}", "spec.priority: 1000000000000 is out of range"),
        (
            POD + "spec: {tolerations: [{effect: Never}]}",
            '[0].effect: "Never" is not one of NoSchedule',
        ),
        (
            POD + "spec: {topologySpreadConstraints: [{maxSkew: 1}]}",
            "[0].topologyKey: this field is required",
        ),
        (
            POD + 'spec: {schedulerName: "a\\e[2J"}',
            "spec.schedulerName: this text holds a control character",
        ),
        (
            '{"kind": "Pod", "metadata": {"name": "p", "labels": {"a": "\\ud800"}}}',
            "metadata.labels.a: this",
        ),
        (
            as_yaml(node("a"), pod("shop/p", memory="1GB")),
            'Pod shop/p: spec.containers[0].resources.requests.memory: "1GB" is',
        ),
        (
            json.dumps({"kind": "List", "items": [node("a", cpu="-1")]}),
            'Node a: status.allocatable.cpu: "-1" is negative',
        ),
        (
            as_yaml(config(), config({"schedulerName": "a"})),
            "one scheduler configuration, and input:1 holds another",
        ),
        ("a: " + "[" * 500, "nested deeper than the limit of 100"),
        ('{"a":' * 100_000, "nested deeper than the limit of 100"),
        (
            "a0: &a0 [1, 1]\n"
            + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40)),
            "aliases expand past",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_named(content, message):
    with pytest.raises(InputError) as caught:
        read(content)
    assert message in str(caught.value)


def test_a_syntax_error_does_not_quote_the_line():
    with pytest.raises(InputError) as caught:
        read("kind: Secret\ndata:\n  password: MARKER: x\n")
    assert str(caught.value) == "input:3: not valid YAML: the value holds a colon; put it in quotes"


@pytest.mark.parametrize(
    "content",
    [
        POD.replace("name: p", "name: p, annotations: {pin: 31337}"),
        POD.replace("name: p", "name: p, annotations: pin=31337"),
        POD + "spec: {containers: [--pin=31337]}",
        POD + "spec: {containers: 31337}",
        "kind: Secret\ndata:\n  pin: *31337\n",
        '{"kind": "Secret", "data": {"pin": "31337" 1}}',
        "PIN=31337",
    ],
)
def test_an_error_does_not_quote_what_could_be_secret(content):
    assert "31337" not in refusal(content)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *(("On", True), ("oFF", "oFF"), ("~", None), ("nULL", "nULL"), ("1:30", "1:30")),
        *(("010", 8), ("09", 9), ("0O17", 15), ("0X1F", 31), ("-0x1F", -31), ("0b11", 3)),
        *(("1_000", 1000), ("_1", "_1"), ("-_1", -1), ("1234567890123456789", 1234567890123456789)),
        *(("1e3", 1000), ("1.", 1), ("1.10", 1.1), ("+.5", 0.5), ("._5", "._5"), ("1e", "1e")),
        *(("1e400", "1e400"), ("!!str 1", "1"), ('!!int "1"', 1), ("!foo 12", "12")),
        ("{k: own, <<: [{k: first}, {k: second}], '<<': 3}", {"k": "first", "<<": 3}),
    ],
)
def test_a_yaml_value_is_what_kubectl_makes_of_it(text, value):
    [found] = documents_in(Source("input", f"x: {text}"), AliasAllowance())
    assert repr(found.content["x"]) == repr(value)


def test_y_and_n_are_booleans_only_where_a_field_is_one():
    [found] = read(POD + "spec: {hostNetwork: y, nodeSelector: {gpu: n}}").of(Pod)
    assert (found.spec.host_network, found.spec.node_selector) == (True, {"gpu": "n"})


def test_an_item_of_a_json_list_has_its_own_line():
    text = '{"kind": "List", "items": [\n' + ",\n\n".join(map(json.dumps, OBJECTS)) + "]}"
    assert [entry.origin.line for entry in read(text).entries] == [2, 4]
