"""Which Events are kept, from either API and any form of dump."""

import pytest

from schedviz.inputs import limits
from schedviz.kube.events import Event
from tests.builders import CREATED, as_yaml, node, observed, pod, thing
from tests.inputs.forms import read, refusal, titles_in, untyped, zipped

NODE = observed(node("a"))
QUOTA = 'Error creating: pods "web-1-" is forbidden: exceeded quota: team, requested: pods=1'


def at(minute):
    return f"2026-01-01T00:{minute:02}:00Z"


def event(about="ReplicaSet/web-1", reason="FailedCreate", message=QUOTA, minute=1, **fields):
    kind, name = about.split("/")
    reference = {"kind": kind, "namespace": "shop", "name": name, "uid": "u"}
    body = {"reason": reason, "message": message, "lastTimestamp": at(minute), "eventTime": None}
    name = f"shop/{name}.{reason}.{minute}"
    return observed(thing("Event", name, involvedObject=reference, **body | fields))


def in_the_newer_api(old):
    series = {"count": old["count"], "lastObservedTime": old["lastTimestamp"][:-1] + ".000000Z"}
    return {
        "apiVersion": "events.k8s.io/v1",
        "kind": "Event",
        "metadata": old["metadata"],
        "regarding": old["involvedObject"],
        "reason": old["reason"],
        "note": old["message"],
        "eventTime": CREATED,
        "series": series,
        "deprecatedLastTimestamp": None,
        "reportingController": old["source"]["component"],
    }


def kept(*objects):
    return read(as_yaml(NODE, *objects)).of(Event)


def test_both_apis_and_a_bundle_with_no_kinds_give_the_same_event():
    old = event(count=7, source={"component": "replicaset-controller"})
    [found] = kept(old)
    assert (found.involved_object.name, found.message, found.count) == ("web-1", QUOTA, 7)
    assert found.last_timestamp.minute == 1
    assert kept(in_the_newer_api(old)) == [found]
    files = {"cluster-resources/events/shop.json": [untyped(old)]}
    assert read(zipped(files)).of(Event) == [found]


@pytest.mark.parametrize(
    ("about", "reason", "message", "is_kept"),
    [
        ("Pod/p", "FailedScheduling", "0/1 nodes are available", True),
        ("Pod/p", "OutOfnvidia.com/gpu", "Node didn't have enough resource", True),
        ("Pod/p", "Evicted", "The node had condition: [DiskPressure].", True),
        ("Pod/p", "Evicted", "The node was low on resource: memory.", False),
        ("Pod/p", "Failed", 'Failed to pull image "app:2": not found', True),
        ("Pod/p", "Failed", "Error: failed to start container", False),
        ("Pod/p", "BackOff", "Back-off restarting failed container", False),
        ("Pod/p", "Unhealthy", "Readiness probe failed", False),
        ("Pod/p", "NotTriggerScaleUp", "pod didn't trigger scale-up: 1 max size reached", True),
        ("PersistentVolumeClaim/c", "ProvisioningFailed", "failed to provision volume", True),
        ("Job/j", "Suspended", "Job suspended", True),
        ("Workload/w", "Pending", "insufficient quota for cpu in flavor spot", True),
        ("Certificate/c", "Pending", "waiting", False),
    ],
)
def test_only_what_explains_a_wait_is_kept(about, reason, message, is_kept):
    bundle = read(as_yaml(NODE, event(about, reason, message)))
    assert [each.message for each in bundle.of(Event)] == [message] * is_kept
    assert bundle.skipped == ({} if is_kept else {"Event": 1})


def test_the_latest_of_an_object_and_reason_is_kept_also_across_inputs():
    [found] = kept(event(minute=2), event(minute=9), event(minute=5))
    assert found.last_timestamp.minute == 9
    earlier, later = (read(event(minute=minute)) for minute in (1, 2))
    for first, second in ((earlier, later), (later, earlier)):
        assert first.overlaid_with(second).of(Event) == later.of(Event)


def test_a_ready_pod_keeps_no_events():
    ready = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
    pods = observed(pod("shop/well", on="a", status=ready)), observed(pod("shop/waiting"))
    events = (event(f"Pod/{name}", "FailedScheduling") for name in ("well", "waiting"))
    assert [each.involved_object.name for each in kept(*events, *pods)] == ["waiting"]


def test_a_flood_of_one_reason_hides_no_other_and_counts_against_no_limit_on_objects(monkeypatch):
    monkeypatch.setattr(limits, "MAX_KEPT_EVENTS", 3)
    monkeypatch.setattr(limits, "MAX_OBJECTS", 2)
    flood = [event(f"Pod/p{minute}", "FailedMount", minute=minute) for minute in range(10, 30)]
    assert {each.involved_object.name for each in kept(event(), *flood)} == {"web-1", "p28", "p29"}
    monkeypatch.setattr(limits, "MAX_EVENTS", 10)
    assert "limit of 10 Events" in refusal(as_yaml(*flood))


@pytest.mark.parametrize("field", ["metadata", "involvedObject", "reason", "message", "count", "series", "source", "lastTimestamp"])  # fmt: skip
@pytest.mark.parametrize("value", [None, -1, 2**70, "A:\x00\n\ud800", ["x"], {"name": 1}])
def test_no_event_refuses_a_dump(field, value):
    bundle = read([NODE, event() | {field: value}])
    assert (titles_in(bundle)[0], bundle.remarks) == ("Node a", ())
    assert all(each.title.isprintable() and each.message.isprintable() for each in bundle.of(Event))


@pytest.mark.parametrize(
    ("kind", "version"),
    [("Event", "audit.k8s.io/v1"), ("Workload", "scheduling.k8s.io/v1alpha1"), ("Workload", "v1")],
)
def test_other_kinds_of_the_same_name_are_not_taken_for_ours(kind, version):
    bundle = read([NODE, event() | {"kind": kind, "apiVersion": version}])
    assert (titles_in(bundle), bundle.skipped) == (["Node a"], {kind: 1})


def test_files_called_events_or_workloads_promise_nothing():
    files = {"a.json": NODE, "events.json": '{"kind": "Event", "metadata"', "workloads.yaml": ""}
    assert read(zipped(files)).remarks == ()
