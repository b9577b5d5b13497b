"""What must hold after any steps on any small cluster."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from schedviz.analysis.report.results import Execution
from schedviz.kube.requests import requests_of
from tests.builders import avoiding, budget, initial_state_of, scenario, workload, zoned

NAMES = ["a1", "a2", "b1"]
KINDS = {"web": "Deployment", "db": "StatefulSet", "logs": "DaemonSet"}

nodes, apps = st.sampled_from(NAMES), st.sampled_from(list(KINDS))
steps = st.one_of(
    *(
        nodes.map(lambda name, verb=verb: {verb: {"nodes": [name]}})
        for verb in ("drain", "uncordon")
    ),
    nodes.map(lambda name: {"taint": {"nodes": [name], "taint": "x:NoExecute"}}),
    nodes.map(lambda name: {"addNodes": {"like": name}}),
    apps.map(lambda app: {"restart": {"kind": KINDS[app], "name": app}}),
    st.builds(
        lambda app, n: {"scale": {"kind": KINDS[app], "name": app, "replicas": n}},
        st.sampled_from(["web", "db"]),
        st.integers(0, 6),
    ),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(steps, max_size=5),
    st.integers(0, 5),
    st.integers(0, 3),
    st.booleans(),
    st.integers(0, 2),
)
def test_invariants(steps, replicas, must_stay, is_apart, unavailable):
    pace = {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": unavailable}}
    initial = initial_state_of(
        *zoned(*NAMES),
        workload("DaemonSet", "logs", "500m"),
        workload(
            "Deployment",
            "web",
            1,
            avoiding("web") if is_apart else None,
            replicas=replicas,
            strategy=pace,
        ),
        workload("StatefulSet", "db", "1500m", replicas=2),
        budget("web", minAvailable=must_stay),
        scenario(*steps),
    )
    list(execution := Execution(initial))
    summary, snapshot = execution.summary, execution.simulation.snapshot
    pods = [
        snapshot.as_object(info) for info in snapshot.pods.infos if info.row not in snapshot.gone
    ]

    used = Counter()
    for pod in pods:
        used[pod.spec.node_name] += requests_of(pod.spec)["cpu"]
    assert all(cpu <= 4000 for node, cpu in used.items() if node)
    assert initial.snapshot(execution.log).node_of.tolist() == snapshot.node_of.tolist()
    for each in summary.workloads:
        if each["status"] == "Done" and not each["text"]:
            assert each["running"] + each["pending"] == each["wanted"]
    for step, outcome in zip(steps, summary.steps, strict=True):
        if step.get("restart", {}).get("name") == "web":
            break  # A rollout pays no heed to budgets, and may go on during a later drain.
        for dip in outcome.get("workloads", ()):
            if "drain" in step and dip["name"] == "default/web":
                assert dip["lowestReady"] >= must_stay
    if steps and "drain" in steps[-1] and summary.steps[-1]["status"] == "Done":
        [drained] = steps[-1]["drain"]["nodes"]
        assert {pod.metadata.labels["app"] for pod in pods if pod.spec.node_name == drained} <= {
            "logs"
        }
