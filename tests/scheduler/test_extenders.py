"""The recordings hold extenders' effects on decisions; these hold the guards around calling them."""

import time

import pytest
from click.testing import CliRunner

from schedviz.cli.main import main
from schedviz.kube.meta import fingerprint
from schedviz.outbound import is_allowed
from schedviz.scheduler.extenders import transport
from tests.builders import (
    as_yaml,
    bundle_of,
    config,
    decision_of,
    inspect_last,
    node,
    pod,
    report_of,
)
from tests.extender_server import extender_server

CLUSTER = [node("a"), node("b"), node("c", unschedulable=True), pod("p")]
ONLY_B = {"NodeNames": ["b"], "FailedNodes": {"a": "no licence\x1b"}}


def using(url, **fields):
    return config(
        extenders=[{"urlPrefix": url, "filterVerb": "filter", "nodeCacheCapable": True} | fields]
    )


def test_it_is_called_only_when_allowed_and_never_to_bind():
    with extender_server(filter=ONLY_B, bind={}) as (url, calls):
        text = as_yaml(*CLUSTER, using(url, bindVerb="bind"))
        refused = CliRunner().invoke(main, ["explain", "-"], input=text).stdout
        assert (calls, "Extender1 at" in refused, "Scheduled on a" in refused) == ([], True, True)
        allowed = (
            CliRunner().invoke(main, ["explain", "-", "--allow-extender", url], input=text).stdout
        )
    assert "Scheduled on b" in allowed
    [(verb, sent)] = calls
    assert (verb, sent["NodeNames"], sent["Pod"]["metadata"]["namespace"]) == (
        "filter",
        ["a", "b"],
        "default",
    )


@pytest.mark.parametrize(
    "verbs",
    [{"filterVerb": "bind"}, {"filterVerb": "go", "bindVerb": "go"}, {"filterVerb": "../admin"}],
)
def test_a_verb_cannot_lead_to_binding_or_out_of_the_prefix(verbs):
    with extender_server() as (url, calls):
        report = report_of(*CLUSTER, using(url, **verbs), allowed_extenders=[url])
    assert (calls, report["notices"][0]["code"]) == ([], "ExtenderNotCalled")


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("http://127.0.0.1:80/gpu/filter", True),
        ("http://127.0.0.1:80/gpu/v1/filter", True),
        ("http://127.0.0.1:80/gpus/filter", False),
        ("http://127.0.0.1:8080/gpu/filter", False),
        ("https://127.0.0.1:80/gpu/filter", False),
        ("http://127.0.0.1:80/gpu/%2e%2e/filter", False),
        ("http://127.0.0.1:80/gpu/x?y/filter", False),
        ("http://127.0.0.1:80/gpu/filter\n", False),
    ],
)
def test_the_allow_list_matches_whole_segments(url, allowed):
    assert is_allowed(url, ["", "http:", "http://127.0.0.1:80/gpu/"]) is allowed


def drip_headers(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\nX-Slow: ")
    for _ in range(100):
        handler.wfile.write(b"a")
        time.sleep(0.02)


def drip(handler):
    handler.reply([])
    for _ in range(100):
        handler.wfile.write(b" ")
        time.sleep(0.02)


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        (lambda handler: handler.reply({}, 302, Location="/gpu/elsewhere"), "code 302"),
        (lambda handler: time.sleep(1), "timed out"),
        (drip, "timed out"),
        (drip_headers, "timed out"),
        ({"Error": "x" * 2000}, "more than the limit of 1,000 bytes"),
        ({"NodeNames": "b"}, "its reply is not what kube-scheduler expects"),
        ({"nodenames": ["c"]}, 'it passed "c", which is not a node that it was sent'),
    ],
    ids=["redirect", "silent", "slow", "slow headers", "large", "malformed", "stranger"],
)
@pytest.mark.parametrize(("ignorable", "outcome"), [(False, "Error"), (True, "Scheduled")])
def test_a_failure_is_named_and_fails_the_pod_unless_ignorable(
    monkeypatch, reply, problem, ignorable, outcome
):
    monkeypatch.setattr(transport, "MAX_REPLY_BYTES", 1000)
    with extender_server(filter=reply, elsewhere=ONLY_B) as (url, calls):
        decision = decision_of(
            *CLUSTER, using(url, httpTimeout="300ms", ignorable=ignorable), allowed_extenders=[url]
        )
    assert (decision["outcome"], [verb for verb, _ in calls]) == (outcome, ["filter"])
    assert "Extender1" in decision["answer"]
    assert problem in decision["answer"]


def test_evidence_comes_from_the_trace_with_no_second_call():
    with extender_server(filter=ONLY_B) as (url, calls):
        inspection = inspect_last(*CLUSTER, using(url), allowed_extenders=[url])
        said = [
            inspection.of_filter("Extender1", name).summary.removeprefix(f"the extender at {url} ")
            for name in "abc"
        ]
    assert said == [
        'rejected the node, and said "no licence\\x1b"',
        "passed the node",
        "was not sent this node, as it was already ruled out",
    ]
    assert len(calls) == 1


def test_credentials_are_not_kept():
    assert b"MARKER" not in fingerprint(
        bundle_of(using("https://me:MARKER@127.0.0.1", tlsConfig={"keyData": "MARKER"}))
    )


def test_it_is_called_without_its_password_but_not_without_its_token():
    with extender_server(filter=ONLY_B) as (url, calls):
        urls = (url.replace("//", "//me:MARKER%2F#@@"), f"{url}?token=MARKER")
        extenders = [using(each)["extenders"][0] for each in urls]
        text = as_yaml(*CLUSTER, config(extenders=extenders))
        said = CliRunner().invoke(main, ["explain", "-", "--allow-extender", url], input=text)
    words = " ".join(said.output.split())
    assert (len(calls), "MARKER" in words) == (1, False)
    assert f"Extender2 at {url}?... is left out. The dots stand for" in words
