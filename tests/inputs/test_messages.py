"""What is kept of the messages in statuses and Events."""

import time

import pytest

from schedviz.inputs.pruning import messages
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Deployment
from tests.builders import observed, pod, workload
from tests.inputs.forms import read

FORBIDDEN = 'Error creating: pods "web-1-" is forbidden: '
DENIED = 'Error creating: admission webhook "policy.example.com" denied the request: '
CALLING = 'Error creating: Internal error occurred: failed calling webhook "inject.istio.io": '
INVALID = 'Error creating: Pod "web-1-x" is invalid: '
KYVERNO = """

resource Pod/shop/ was blocked due to the following policies

require-team:
  check-team: 'validation error: label ''team'' is required. rule check-team failed
    at path /metadata/labels/team/'
"""
PULL = 'Failed to pull image "r.example.com/app@sha256:ab12": '

# None: it is kept whole.
DENIALS = [
    (FORBIDDEN + "exceeded quota: team, requested: limits.cpu=3, used: limits.cpu=6", None),
    (FORBIDDEN + "[maximum cpu usage per Container is 1, but limit is 2]", None),
    (FORBIDDEN + 'violates PodSecurity "baseline:latest": privileged (container "a")', None),
    (FORBIDDEN + 'error looking up service account a/b: serviceaccount "b" not found', None),
    ('create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden: failed quota: q', None),
    (FORBIDDEN + "ValidatingAdmissionPolicy 'p' with binding 'b' denied request: not allowed", None),
    ('\x1b[31mcould not create my pod: pods "a" is forbidden: exceeded quota: q', 'could not create ... pod: pods "a" is forbidden: exceeded quota: q'),
    (DENIED + 'Details: {"[denied by no-privilege]":["a"]}', DENIED + "(policy no-privilege) ..."),
    (DENIED + "container <web> has no resource limits", None),
    (DENIED + '[need-team] you must provide labels: {"team"}', DENIED + '(policy need-team) you must provide labels: {"team"}'),
    (DENIED + KYVERNO, DENIED + "(policy require-team) validation error: label 'team' is required. rule check-team failed at path /metadata/labels/team/"),
    (DENIED + "env PASSWORD=root is not allowed", DENIED + "env ..."),
    (DENIED + "swordfish is not allowed", DENIED + "... is not allowed"),
    (DENIED + 'invalid pod {"env": [{"value": "root"}]}', DENIED + "invalid pod ..."),
    (CALLING + 'failed to call webhook: Post "https://a:443/x?k=v": no endpoints available for service "istiod"', CALLING + 'failed to call webhook: Post ... no endpoints available for service "istiod"'),
    (INVALID + 'spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1', None),
    (INVALID + '[spec.containers[0].env[0].name: Invalid value: "a=b": no, spec.containers[0].image: Required value]', INVALID + "spec.containers[0].env[0].name: Invalid value, spec.containers[0].image: Required value"),
]  # fmt: skip
FAILURES = [
    ('MountVolume.SetUp failed for volume "certs" : secret "tls" not found', None),
    ("couldn't find key url in ConfigMap shop/settings", None),
    ('Multi-Attach error for volume "pvc-1" Volume is already used by pod(s) db-0', None),
    ('plugin type="aws-cni" name="aws-cni" failed (add): failed to assign an IP address', None),
    (PULL + "failed to fetch anonymous token: unexpected status: 401 Unauthorized", None),
    (PULL + 'Get "https://me:pw@s3.example.com/b?Signature=x": EOF', PULL + 'Get "https://s3.example.com": EOF'),
    ("mount failed: exit status 32\nMounting command: mount\nMounting arguments: -o pw=x", "mount failed: exit status 32 ..."),
    ('rpc error: code = Internal desc = bad password "a b", dsn=x', "rpc error: code = Internal desc = bad password ..., dsn=..."),
    ('invalid parameter "x" in {"a": 1}', "invalid parameter ... in ..."),
]  # fmt: skip


@pytest.mark.parametrize(
    ("prune", "message", "expected"),
    [(messages.of_admission, *each) for each in DENIALS]
    + [(messages.of_driver, *each) for each in FAILURES],
)
def test_a_message_keeps_its_cause_and_a_pruned_dump_reads_the_same(prune, message, expected):
    assert prune(message) == (expected or message)
    assert prune(prune(message)) == prune(message)


@pytest.mark.parametrize("prune", [messages.as_written, messages.of_admission, messages.of_driver])
def test_a_message_is_one_short_line(prune):
    pruned = prune("\x1b[31mnot\x1b[0m \x00\r\n\u202e allowed " * 1000)
    assert pruned.isprintable()
    assert len(pruned) <= messages.LONGEST_MESSAGE
    assert prune(pruned) == pruned


@pytest.mark.parametrize("piece", ["a", "a:", "a.", " ", "'", "[", "spec.a"])
def test_no_message_takes_long(piece):
    start = time.process_time()
    for prune in (messages.of_admission, messages.of_driver):
        prune(f"{DENIED}label {piece * 200}! {piece * 8000}!")
    assert time.process_time() - start < 1


@pytest.mark.parametrize(
    ("reason", "is_kept"), [("OutOfcpu", True), ("NodeLost", True), ("Evicted", False), ("", False)]
)
def test_a_pod_keeps_its_message_only_if_its_node_refused_or_lost_it(reason, is_kept):
    [found] = read(observed(pod("p", status={"reason": reason, "message": "a\x07b"}))).of(Pod)
    assert (found.status.reason, found.status.message) == (reason, "a b" * is_kept)


@pytest.mark.parametrize(
    ("reason", "is_kept"), [("ErrImagePull", True), ("RunContainerError", False)]
)
def test_a_waiting_container_always_keeps_its_reason(reason, is_kept):
    statuses = [{"name": "a", "state": {"waiting": {"reason": reason, "message": "not found"}}}]
    [found] = read(observed(pod("p", status={"initContainerStatuses": statuses}))).of(Pod)
    waiting = found.status.init_container_statuses[0].state.waiting
    assert (waiting.reason, waiting.message) == (reason, "not found" * is_kept)


def test_a_workload_keeps_only_the_conditions_that_explain_why_it_is_stuck():
    conditions = [
        {"type": "Available", "status": "True", "message": "has minimum availability"},
        {"type": "Progressing", "status": "True", "message": "is progressing"},
        {"type": "ReplicaFailure", "status": "True", "message": DENIALS[0][0]},
    ]
    written = observed(workload("Deployment", "web")) | {"status": {"conditions": conditions}}
    [found] = read(written).of(Deployment)
    assert [each.message for each in found.status.conditions] == [DENIALS[0][0]]
