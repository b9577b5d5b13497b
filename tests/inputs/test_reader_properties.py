"""Any form of the same objects reads alike, and any bytes give a Bundle or an InputError."""

import copy
import gzip
import io
import json
from unittest.mock import patch

import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from schedviz.inputs.bundle import BUNDLE_FORMAT
from schedviz.inputs.parsing import json_values
from schedviz.inputs.parsing.json_values import JsonValues
from schedviz.inputs.parsing.parts import ListItem, UnparsedItems
from schedviz.inputs.sources import files as sources
from schedviz.kube.errors import InputError
from tests.builders import as_yaml, config, container, node, observed, pod, scenario, term, thing
from tests.inputs.forms import objects_in, read, tarred, typed_list, zipped

# PyYAML leaves text such as 1e3 unquoted, which kubectl too would read as a number.
words = st.text("abcé日😀 :#-'\"\\{", max_size=8) | st.sampled_from(["true", "010", "~", "y"])
names = st.from_regex(r"[a-d]{1,3}", fullmatch=True)
objects = st.lists(
    st.builds(node, names, st.integers(1, 64))
    | st.builds(lambda name, word: observed(pod(name, labels={"a": word})), names, words),
    min_size=1,
    max_size=4,
)
LOGS = "\n==== START logs for c ====\n{]\n==== END logs for c ====\n"
SHAPES = [
    lambda found: yaml.safe_dump_all(found, allow_unicode=True),
    lambda found: yaml.safe_dump({"kind": "List", "items": found}),
    lambda found: f"{LOGS}---\n".join(yaml.safe_dump(typed_list(each)) for each in found),
    lambda found: json.dumps({"items": found, "kind": "List"}, indent=4, ensure_ascii=False),
    lambda found: json.dumps(found),
    lambda found: LOGS.join(json.dumps(typed_list(each)) for each in found),
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
PACKINGS = [
    bytes,
    lambda data: gzip.compress(data, mtime=0),
    lambda data: zipped({"a/b.yaml": data}),
    lambda data: tarred({"a/b.json": data}),
]

TEMPLATE = {"metadata": {"labels": {"a": "b"}}, "spec": {"containers": [container("1")]}}
SCORE = {"plugins": {"score": {"enabled": [{"name": "NodeResourcesMostAllocated"}]}}}
EVERY_SORT = [
    node("a", taints=[{"key": "a", "effect": "NoSchedule"}]),
    pod("p", tolerations=[{"operator": "Exists"}], affinity={"podAffinity": {"x": [term("a")]}}),
    thing("Deployment", "d", spec={"template": TEMPLATE}) | {"apiVersion": "extensions/v1beta1"},
    thing("PodDisruptionBudget", "b", spec={"selector": {}}) | {"apiVersion": "policy/v1beta1"},
    thing("ConfigMap", "c", data={"a": as_yaml(config())}),
    thing("Farm", "f", spec={"template": TEMPLATE}) | {"apiVersion": "example.com/v1"},
    config(SCORE, extenders=[{"weight": 1}])
    | {"apiVersion": "kubescheduler.config.k8s.io/v1beta1"},
    scenario({"apply": [pod("q")]}, {"patch": {"kind": "Pod", "name": "q", "merge": TEMPLATE}}),
    typed_list(node("b")),
    {"nodes": [node("c")], "pods": [], "schedulerConfig": {}},
    {"apiVersion": "schedviz/v1", "kind": "Capture", "skipped": {"A": 1}},
]
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["items", "kind", "name", "spec", "é"]), inner, max_size=3
        )
    ),
    max_leaves=8,
)


def assert_read_or_refused(content):
    try:
        bundle = read(content)
    except InputError as error:
        message = str(error)
    else:
        message = "".join(remark.text for remark in bundle.remarks)
        assert len(BUNDLE_FORMAT.unpack(BUNDLE_FORMAT.pack(bundle)).entries) == len(bundle.entries)
    assert message.isprintable()


def places_in(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@given(
    objects,
    st.sampled_from(SHAPES),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(ENCODINGS),
    st.sampled_from(PACKINGS),
    st.sampled_from([7, 100, 2**20]),
)
def test_every_form_gives_the_same_objects(found, shape, newline, encoding, pack, piece):
    expected = objects_in(read(found))
    with patch.object(sources, "PIECE", piece):
        content = pack(shape(found).replace("\n", newline).encode(encoding))
        assert objects_in(read(content)) == expected


@given(st.lists(values, max_size=4), st.integers(1, 9), st.sampled_from([None, 1]))
@example([None, {"items": None}, {"items": None}], 1, None)
def test_json_in_pieces_is_what_the_standard_library_reads(items, piece, indent):
    text = io.StringIO(json.dumps({"items": items}, indent=indent))
    with patch.object(json_values, "_LOOKAHEAD", 64):
        parts = list(JsonValues("input", iter(lambda: text.read(piece), "")))
    found = []
    for part in parts:
        if isinstance(part, UnparsedItems):
            found += (json.loads(bytes(each)) for each in part.texts)
        elif isinstance(part, ListItem):
            found.append(part.value)
    assert found == items


@given(st.binary(max_size=40) | st.text('{}[]":,-\n &*<!|a1', max_size=40))
def test_arbitrary_bytes(content):
    assert_read_or_refused(content)


@settings(max_examples=200)
@given(st.sampled_from(EVERY_SORT), st.sampled_from(SHAPES[:2] + SHAPES[3:5]), st.data())
def test_mutated_bytes(document, shape, data):
    content = bytearray(data.draw(st.sampled_from(PACKINGS))(shape([document]).encode()))
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(content)))
        content[start : start + data.draw(st.integers(0, 4))] = data.draw(st.binary(max_size=3))
    assert_read_or_refused(bytes(content))


@settings(max_examples=300)
@given(st.sampled_from(EVERY_SORT), values, st.data())
def test_any_value_in_any_field(document, value, data):
    places = list(places_in(document := copy.deepcopy(document)))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = value
    assert_read_or_refused(document)
