"""Where the API's filters are stricter than django-filter's own."""

import pytest

from tests.builders import as_yaml, node, pod


@pytest.fixture
def cluster(finished):
    run = finished(as_yaml(node("a"), pod("placed", nodeName="a"), pod("waiting", 9)))
    return f"clusters/{run.revision.cluster_id}"


def test_a_blank_filter_finds_the_rows_that_have_no_value(me, cluster):
    assert me.each("name", f"{cluster}/pods/") == ["placed", "waiting"]
    assert me.each("name", f"{cluster}/pods/", node="") == ["waiting"]
    assert me.each("name", f"{cluster}/pods/", phase="") == []
    assert me.each("name", f"{cluster}/pods/", selector="") == ["placed", "waiting"]


@pytest.mark.parametrize(
    ("path", "name", "value", "problem"),
    [
        ("{cluster}/nodes/", "cordoned", "maybe", "Must be a valid boolean."),
        ("{cluster}/nodes/", "cordoned", "", "Must be a valid boolean."),
        ("{cluster}/nodes/", "selector", "%(", "this is not a label selector, from character 1 on"),
        ("runs/", "revision", "", "A valid integer is required."),
        ("runs/", "revision", "1.5", "A valid integer is required."),
        ("runs/", "scenario", "", "Must be a valid UUID."),
        ("runs/", "status", "100%", '"100%" is not a valid choice.'),
        ("members/", "role", "admin", "This list has no such filter."),
    ],
)
def test_a_filter_that_cannot_be_read_is_refused(me, cluster, path, name, value, problem):
    found = me.get(path.format(cluster=cluster), 400, **{name: value})
    assert found == {"detail": f"{name}: {problem}", "code": "BadRequest", "field": name}
