"""Mistakes made while typing YAML: which line is blamed, and in what words."""

import pytest

from schedviz.analysis.editing.problems import EditorText
from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.kube.errors import InputError

TEXT = """\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: {app: web, tier: front}
spec:
  replicas: 3
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      nodeSelector:
        disk: ssd
      containers:
      - name: main
        image: web:1
        resources:
          requests:
            cpu: 1500m
            memory: "1Gi"
      - name: side
        image: side:1
---
apiVersion: v1
kind: Node
metadata: {name: a}
"""


def mistyped(right, wrong):
    """The text, and the line on which the mistake ends."""
    before, _, after = TEXT.partition(right)
    assert after
    return before + wrong + after, (before + wrong).count("\n") + 1


def notices(text):
    return [(each.code, each.text) for each in load([Source("web.yaml", text)]).remarks]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("cpu: 1500m", "cpu 1500m", "a colon is missing after the key"),
        ("resources:", "resources", "a colon is missing after the key"),
        ("apiVersion: apps", "apiVersion apps", "a colon is missing after the key"),
        ("cpu: 1500m", "cpu:1500m", "a space is missing after the colon"),
        ("cpu: 1500m", "cpu = 1500m", "the key needs a colon after it, as in key: value"),
        ("cpu: 1500m", "cpu; 1500m", "the key needs a colon after it, as in key: value"),
        ("cpu: 1500m", " cpu: 1500m", "this line is indented 1 space too far"),
        ("cpu: 1500m", "  cpu: 1500m", "this line is indented 2 spaces too far"),
        (" cpu: 1500m", "cpu: 1500m", "this line is indented 1 space too little"),
        ("  cpu: 1500m", "cpu: 1500m", "this line is indented 2 spaces too little"),
        ("memory:", "  memory:", "this line is indented 2 spaces too far"),
        ("apiVersion: apps", " apiVersion: apps", "this line is indented 1 space too far"),
        ("- name: main", "-name: main", "a space is missing after the -"),
        ("- name: main", "  name: main", "a - is missing at the start of this item of a list"),
        (
            "image: web",
            "- image: web",
            "this line starts with a -, but what is around it is no list",
        ),
        ("cpu: 1500m", 'cpu: "1500m', "a quote is opened here and never closed"),
        ("tier: front", 'tier: "front', "a quote is opened here and never closed"),
        ("front}", "front", "a { is opened here and never closed"),
        ("web, tier", "web tier", "a comma is missing"),
        ('"1Gi"', '"1Gi",', "remove the comma or semicolon after the value"),
        ("image: web:1", "image: web: 1", "the value holds a colon; put it in quotes"),
        ("disk: ssd", "disk: @ssd", "the value starts with a special sign; put it in quotes"),
        ("---", "--", "write three dashes, ---, between documents"),
    ],
)
def test_a_syntax_error_names_the_line_at_fault(right, wrong, cause):
    text, line = mistyped(right, wrong)
    for saved in (text, text.replace("\n", "\r\n")):
        with pytest.raises(InputError) as raised:
            load([Source("web.yaml", saved)])
        assert str(raised.value) == f"web.yaml:{line}: not valid YAML: {cause}"


def test_a_mistake_is_found_deep_in_a_long_list_and_before_another():
    item = "- kind: Node\n  metadata:\n    name: n{}\n    labels: {{}}\n"
    text = "kind: List\nitems:\n" + "".join(map(item.format, range(100)))
    text = text.replace("name: n90", "name n90").replace("name: n92", "name n92")
    with pytest.raises(InputError, match="365: not valid YAML: a colon is missing"):
        load([Source("nodes.yaml", text)])


@pytest.mark.parametrize(
    ("right", "wrong", "level", "words"),
    [
        ("disk: ssd", "disk ssd", "error", "write key: value, with a space after the colon"),
        ("disk: ssd", "- disk: ssd", "error", "and no - before it"),
        ("replicas:", "replicas::", "warning", "did you mean replicas?"),
        ("cpu: 1500m", "cpu: 1\n            cpu: 2", "warning", "only the value on line 24 counts"),
        ("- name: side\n        image: side:1", "  name: side", "warning", "Is a - missing"),
        ("cpu: 1500m", "cpu:", "warning", "requests.cpu: this has no value, so it counts as 0."),
        ("replicas: 3", "replicas:", "warning", "this has no value, so it counts as left out."),
        ('"1Gi"', "512m", "warning", "is 0.512 bytes, as m means thousandths; did you mean 512Mi?"),
        ('"1Gi"', "512", "warning", "512 has no unit, so it is bytes"),
        ("1500m", "4Gi", "warning", "4Gi is 4,294,967,296 cores"),
        ("1500m", "500", "warning", "did you mean 500m?"),
        ("disk: ssd", "disk: ssd,", "warning", "the , at the end counts as part of the value"),
        ("disk: ssd", "disk: “ssd”", "warning", "curly quotes count as part of the value"),
        ("cpu: 1500m", "a.io/b: '1e999'\n            cpu: 4G", "warning", "4,000,000,000 cores"),
        ("cpu:", "cpu::", "warning", "the second colon counts as part of the key"),
    ],
)
def test_the_editor_marks_what_parses_but_was_not_meant(right, wrong, level, words):
    text, line = mistyped(right, wrong)
    _, [problem] = EditorText("edit", text).read()
    assert (problem.line, problem.level) == (line, level)
    assert words in problem.text


def test_the_editor_finds_fields_in_the_documents_after_a_syntax_error():
    text = mistyped("cpu: 1500m", "cpu 1500m")[0] + "status:\n  allocatable: {memory: 512m}\n"
    assert [each.line for each in EditorText("edit", text).read()[1]] == [23, 32]


def test_files_get_the_warnings_too_but_a_dump_gets_them_only_in_the_editor():
    text = TEXT.replace('"1Gi"', "512m")
    [(code, said)] = notices(text)
    assert code == "WrongUnit"
    assert said.startswith("web.yaml:1: Deployment web: spec.template.spec.containers[0].resources")
    dumped = text.replace("  name: web", "  name: web\n  creationTimestamp: 2026-01-01T00:00:00Z")
    assert notices(dumped) == []
    assert [each.line for each in EditorText("edit", dumped).read()[1]] == [25]


def test_a_scenario_is_checked_and_so_is_what_it_applies():
    found = notices("""\
kind: Scenario
nodePools: [{name: a, count: 1, size: {cpu: 4Gi, memory: 1Gi}}]
steps:
- label: {nodes: [a-1], labels: {gone: }}
- apply: [{kind: Node, metadata: {name: b}, status: {allocatable: {memory: 8m}}}]
""")
    assert [text.split(": ")[1:3] for _, text in found] == [
        ["Scenario", "nodePools[0].size.cpu"],
        ["Node b", "status.allocatable.memory"],
    ]


@pytest.mark.parametrize(
    ("right", "other"),
    [
        ("replicas: 3", "replicas: null"),
        ("        disk: ssd\n", ""),
        ('"1Gi"', "1181116006400m"),  # How Kubernetes writes 1.1Gi.
        ("cpu: 1500m", "<<: {cpu: 1}\n            cpu: 2"),
        ("kind: Node", "kind: ConfigMap\ndata: {a: b, a: c, memory: 512m}"),
    ],
)
def test_what_may_well_be_meant_gets_no_warning(right, other):
    assert notices(mistyped(right, other)[0]) == []
