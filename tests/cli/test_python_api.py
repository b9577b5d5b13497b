"""The Python functions take any form of input, and give what their commands give."""

import copy
import gzip
import inspect
import io
import json
import re
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import MappingProxyType

import pytest
import yaml

import schedviz
from tests.builders import as_yaml, dumped, node, observed, pod, scenario, workload, zoned

GUIDE = (Path(__file__).parents[2] / "docs/python.md").read_text()
DUMP = [
    *map(observed, zoned("a1", "b1")),
    *dumped(workload("Deployment", "web", replicas=1), "a1"),
    pod("shop/large", 3),
    pod("shop/larger", 3),
    pod("shop/largest", 3),
]
CHANGE = [scenario({"drain": {"nodes": ["a1"], "force": True}}), pod("typo", toleration=[])]
OBJECTS = [node("a"), pod("p"), pod("q", 9)]
GATE = "TaintTolerationComparisonOperators"


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        (
            "check change.yaml --waive UnknownField --max-age 99999d --kubernetes 1.33",
            {"waive": "UnknownField", "max_age": timedelta(99999), "kubernetes": "1.33"},
        ),
        ("capacity --pod large -n shop", {"pod": "large", "namespace": "shop"}),
        ("capacity --like a1", {"like": "a1"}),
        (
            "sweep --only nodes --fixes --risk Bare*",
            {"only": "nodes", "fixes": True, "risk": "Bare*"},
        ),
        ("diff dump.yaml change.yaml", {}),
        (
            f"diff dump.yaml --after=change.yaml --kubernetes 1.35 --after-feature-gates {GATE}=true",
            {"after": "change.yaml", "kubernetes": "1.35", "after_feature_gates": {GATE: True}},
        ),
    ],
)
def test_a_function_gives_its_commands_json(run, tmp_path, command, arguments):
    name, *words = command.split()
    change = [*DUMP[:2], pod("new")] if "diff dump.yaml change" in command else CHANGE
    (tmp_path / "change.yaml").write_text(as_yaml(*change))
    printed = json.loads(run(f"{command} -o json", dump=DUMP).stdout)
    paths = ["dump.yaml", *["change.yaml"] * ("change.yaml" in words)]
    assert getattr(schedviz, name)(*paths, **arguments) == printed


def test_every_form_of_input_gives_the_same_report(tmp_path):
    text = as_yaml(*OBJECTS)
    as_list = {"apiVersion": "v1", "kind": "List", "items": OBJECTS}
    odd_path = tmp_path / "two\nlines.yaml"
    odd_path.write_text(text)
    untouched = copy.deepcopy(OBJECTS)
    forms = [
        *(OBJECTS, as_list, map(MappingProxyType, OBJECTS), yaml.safe_load_all(f"{text}\n---\n")),
        *(text, json.dumps(as_list), json.dumps(OBJECTS), io.StringIO(text), str(odd_path)),
        *(text.encode("utf-16"), gzip.compress(text.encode()), io.BytesIO(text.encode())),
        [OBJECTS[0], [], as_yaml(OBJECTS[1]), (OBJECTS[2],)],
    ]
    expected = schedviz.explain(odd_path)
    assert expected["pending"] == ["default/q"]
    assert schedviz.explain(*OBJECTS) == expected
    assert [form for form in forms if schedviz.explain(form) != expected] == []
    assert untouched == OBJECTS


def test_the_kubernetes_clients_models_are_read_though_a_lists_items_have_no_kind():
    from kubernetes import client  # Slow to import.

    created = datetime(2026, 1, 1, tzinfo=UTC)
    model = client.V1Node(
        metadata=client.V1ObjectMeta(name="a", creation_timestamp=created, labels={"my_pool": "x"}),
        status=client.V1NodeStatus(allocatable={"cpu": "4", "memory": "8Gi", "pods": "110"}),
    )
    spec = client.V1PodSpec(
        containers=[client.V1Container(name="c")], node_selector={"my_pool": "x"}
    )
    for nodes in ([model], client.V1NodeList(items=[model])):
        report = schedviz.check(nodes, pod("p") | {"spec": spec})
        assert (report["result"], report["summary"]["nodes"]) == ("Passed", 1)
        assert report["cluster"]["capturedAt"] == "2026-01-01T00:00:00Z"


@pytest.mark.parametrize(
    ("name", "inputs", "arguments", "message"),
    [
        ("explain", [OBJECTS, [pod("r"), pod("s", "lots")]], {}, "input 2:2: Pod s: spec."),
        (
            "explain",
            [[as_yaml(node("a")), pod("s", "lots")]],
            {},
            "input 1, item 2:1: Pod s",
        ),
        (
            "explain",
            [node("a") | {"spec": object()}],
            {},
            "input 1: this cannot be written as JSON",
        ),
        ("check", [OBJECTS], {"max_age": timedelta(1)}, "--max-age needs a dump"),
        ("diff", [OBJECTS], {}, "give two inputs"),
        ("diff", [], {"after": OBJECTS}, "give an input that both runs share"),
        ("capacity", [OBJECTS], {"pod": "p", "like": "a"}, "give one of pod, workload and like"),
        ("sweep", [OBJECTS], {"only": "pods"}, 'only must be "zones" or "nodes"'),
        (
            "sweep",
            [OBJECTS],
            {"baseline": {}},
            "baseline: the baseline is not the report of a sweep",
        ),
    ],
)
def test_bad_input_is_refused_with_its_place(name, inputs, arguments, message):
    with pytest.raises(schedviz.InputError) as caught:
        getattr(schedviz, name)(*inputs, **arguments)
    assert str(caught.value).startswith(message)


def test_what_is_no_kind_of_input_is_a_type_error():
    with pytest.raises(TypeError, match=r"input 2 must be a path, .* not NoneType"):
        schedviz.explain(OBJECTS, None)


def test_the_guides_examples_run_and_it_names_every_argument():
    exec("".join(re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)), {})
    sections = dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", GUIDE, re.MULTILINE))
    for name in set(schedviz.__all__) - {"InputError", "__version__"}:
        rows = re.findall(
            r"^\| (`.*?) \|", sections[name] + sections["Arguments that all take"], re.MULTILINE
        )
        arguments = inspect.signature(getattr(schedviz, name)).parameters
        assert {"inputs", *re.findall(r"\w+", " ".join(rows))} == set(arguments)


def test_importing_schedviz_loads_no_engine():
    program = "import sys, schedviz; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    ours = {name for name in imported if name.startswith(("schedviz.", "numpy", "msgspec"))}
    assert ours == {"schedviz.kube", "schedviz.kube.errors", "schedviz.words"}
