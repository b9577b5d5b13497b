import pytest

from schedviz.analysis.loading import load
from schedviz.inputs.parsing.outline import outlines
from schedviz.inputs.sources.files import Source
from schedviz.inputs.writing.yaml_writer import as_yaml
from schedviz.scheduler.registry import vocabulary
from tests.builders import EXAMPLES, bundle_of, pod

TEXT = """\
kind: Pod
metadata:
  labels:
    app: web
    app.kubernetes.io/name: web
spec:
  containers:
  - name: proxy
  - name: main
    args: |
      one
      two
    resources: {requests: {cpu: 1}}

  # A comment.
  priority: 1
"""


@pytest.mark.parametrize("file", sorted(EXAMPLES.iterdir()), ids=lambda file: file.stem)
def test_what_is_written_reads_back_the_same(file):
    objects = [entry.object for entry in load([Source("a", file.read_text())]).entries]
    text = "---\n".join(as_yaml(each, vocabulary()) for each in objects)
    assert [entry.object for entry in load([Source("b", text)]).entries] == objects


@pytest.mark.parametrize(
    "text",
    ["1e3", "0o17", "1_0", "on", "y", "null", "", "2026-01-13", "a: b", "#", "é\u2028\u00a0x"],
)
def test_text_that_looks_like_something_else_stays_text(text):
    [entry] = bundle_of(pod("a", containers=[{"name": "main", "image": "x"}])).entries
    written = as_yaml(entry.object).replace("image: x\n", as_yaml({"image": text}))
    [again] = load([Source("b", written)]).entries
    assert again.object.spec.containers[0].image == text


@pytest.mark.parametrize(
    ("path", "lines", "found"),
    [
        ("spec", (6, 16), None),
        ("spec.containers", (7, 13), None),
        ("spec.containers[0]", (8, 8), None),
        ("spec.containers[name=main].args", (10, 12), None),
        ("spec.containers[1].resources.requests.cpu", (13, 13), None),
        ('metadata.labels["app.kubernetes.io/name"]', (5, 5), None),
        ("metadata.labels.app.kubernetes.io/name", (5, 5), None),
        ("spec.containers[2].name", (7, 13), "spec.containers"),
        ("spec.containers[name=other]", (7, 13), "spec.containers"),
        ("spec.priorityClassName", (6, 16), "spec"),
        ('["\\x"]', (1, 16), ""),
    ],
)
def test_a_path_gives_its_lines_or_its_nearest_ancestors(path, lines, found):
    [outline] = outlines(TEXT)
    assert outline.locate(path)[:4] == (*lines, path if found is None else found, found is None)


def test_an_outline_stops_at_broken_or_bottomless_text():
    assert [each.first for each in outlines("a: 1\n---\nb: [\n")] == [1, 3]
    assert len(outlines("[" * 500)) == 1
