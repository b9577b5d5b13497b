"""Small inputs that fuzzing found to take long between two checks of the allowance, or to crash."""

import json
import time
from contextlib import suppress

import pytest

from schedviz import allowance
from schedviz.allowance import Amount, OverAllowance
from schedviz.analysis.loading import load
from schedviz.analysis.report.json_report import Selection, report_for
from schedviz.inputs.bundle import BUNDLE_FORMAT
from schedviz.inputs.sources.files import Source
from schedviz.kube.durations import parse_duration
from schedviz.kube.errors import InputError
from schedviz.kube.selectors import parse_selector
from schedviz.simulation.dry_run import prepare
from tests.builders import config, enabling, node, observed, pod, thing, workload

BRIEF = Amount(0.05, 2**30)
OUT_OF_RANGE = ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-14:00"]


def read(*objects):
    return load([Source("input", json.dumps(objects))])


def many(count, make):
    return [make(f"x{number}") for number in range(count)]


def many_resources():
    limits = dict(many(5000, lambda name: (f"a.io/{name}", 1)))
    return [pod("p", containers=[{"name": "c", "image": "i", "resources": {"limits": limits}}])]


def many_balanced():
    resources = many(12_000, lambda name: {"name": name})
    args = {"name": "NodeResourcesBalancedAllocation", "args": {"resources": resources}}
    return [config({"pluginConfig": [args]})]


@pytest.mark.parametrize(
    "objects",
    [
        lambda: many(
            1000, lambda name: thing("ResourceQuota", name, spec={"hard": {"resourcequotas": 9999}})
        ),
        lambda: [config(*many(5000, lambda name: {"schedulerName": name}))],
        lambda: [enabling(*many(12_000, "NodePorts{}".format))],
        many_resources,
        many_balanced,
    ],
    ids=["quotas", "profiles", "unknown plugins", "resources", "balanced resources"],
)
def test_a_long_list_is_stopped_soon_after_its_allowance(objects):
    bundle = read(node("a"), *objects())
    began = time.thread_time()
    with allowance.granted(BRIEF, BRIEF), suppress(OverAllowance):
        report_for(prepare(bundle), Selection(brief=True))
    assert time.thread_time() - began < 0.6


def test_many_large_stateful_sets_are_refused_at_the_second():
    sets = many(20, lambda name: workload("StatefulSet", name, replicas=100_001))
    with pytest.raises(InputError, match="ask for 200,002 pods"):
        prepare(read(node("a"), *sets))


@pytest.mark.parametrize(
    ("parse", "text"), [(parse_duration, "9" * 1500), (parse_selector, f"a{' ' * 30_000}?")]
)
def test_a_long_value_is_refused_quickly(parse, text):
    began = time.thread_time()
    with pytest.raises(ValueError, match=r"duration|selector"):
        parse(text)
    assert time.thread_time() - began < 0.3


@pytest.mark.parametrize("when", OUT_OF_RANGE)
def test_a_time_past_the_calendar_is_refused_or_in_a_dump_left_out(when):
    late = pod("p", status={"startTime": when})
    with pytest.raises(InputError, match=r"status\.startTime: in UTC, this time is outside"):
        read(late)
    with pytest.raises(InputError, match="capturedAt: in UTC"):
        read({"apiVersion": "schedviz/v1", "kind": "Capture", "capturedAt": when})
    dump = {"kind": "List", "items": [observed(late), observed(node("a")), observed(node("b"))]}
    stored = BUNDLE_FORMAT.pack(load([Source("dump", json.dumps(dump))]))
    bundle = BUNDLE_FORMAT.unpack(stored)
    assert bundle.entries[0].object.status.start_time is None
    assert "status.startTime" in bundle.remarks[0].text


def test_gos_zero_time_is_kept_and_so_is_text_that_looks_like_a_time():
    zero = pod("p", status={"startTime": "0001-01-01T00:00:00Z", "reason": OUT_OF_RANGE[0]})
    [entry] = BUNDLE_FORMAT.unpack(BUNDLE_FORMAT.pack(read(zero))).entries
    assert entry.object.status.start_time.year == 1
