"""Columns and incremental totals must give what a plain loop gives."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from schedviz.kube.selectors import Requirement, matches
from schedviz.scheduler.framework.trace import TRACE_FORMAT, FilterResult, Rejection, Scores, Trace
from schedviz.scheduler.plugins.node_resources.usage import held
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.scheduler.state.labels import LabelTable
from schedviz.scheduler.state.measures import Matching
from tests.builders import REQUIRED, initial_state_of, node, pod

KEYS, VALUES = st.sampled_from("ab"), st.sampled_from(["", "x", "1", "07", "-3"])
REQUIREMENTS = st.one_of(
    st.builds(
        Requirement, KEYS, st.sampled_from(["In", "NotIn"]), st.lists(VALUES, max_size=3).map(tuple)
    ),
    st.builds(Requirement, KEYS, st.sampled_from(["Exists", "DoesNotExist"]), st.just(())),
    st.builds(Requirement, KEYS, st.sampled_from(["Gt", "Lt"]), st.tuples(VALUES)),
)
INITIAL = initial_state_of(
    *map(node, "abc"), *(pod(f"p{i}", f"{i + 1}m", labels={"odd": str(i % 2)}) for i in range(6))
)
MEASURES = {
    held("cpu"): lambda row: row + 1,
    Matching((Requirement("odd", "In", ("1",)),), ("default",)): lambda row: row % 2,
}


@given(
    st.lists(st.dictionaries(KEYS, VALUES), max_size=8),
    st.lists(REQUIREMENTS, max_size=3).map(tuple),
)
def test_label_columns_agree_with_matching_one_by_one(rows, selector):
    table = LabelTable(rows[:3])
    table.matching(selector)
    table.extend(rows[3:])
    assert table.matching(selector).tolist() == [matches(selector, labels) for labels in rows]


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 2), st.booleans()), max_size=30))
def test_totals_follow_any_sequence_of_changes_and_a_replay_ends_the_same(moves):
    snapshot = INITIAL.snapshot()
    for row, target, look in [*moves, (0, 0, True)]:
        at = snapshot.node_of[row]
        snapshot.move(
            *(
                ("place", INITIAL.pods.infos[row], target)
                if at == UNPLACED
                else ("release", INITIAL.pods.infos[row], at)
            )
        )
        for measure, value in MEASURES.items() if look else ():
            expected = [
                sum(value(r) for r in range(6) if snapshot.node_of[r] == n) for n in range(3)
            ]
            assert snapshot.total(measure).tolist() == expected
    assert INITIAL.snapshot(snapshot.log).node_of.tolist() == snapshot.node_of.tolist()


@given(st.lists(st.integers(-(2**61), 2**61) | st.integers(0, 300), max_size=20))
def test_a_trace_survives_storage(values):
    numbers = np.array(values, np.int64)
    result = FilterResult("A", (Rejection(numbers % 2 == 0, "reason", "cause"),))
    trace = Trace(len(values), (result,), scores=(Scores("A", 2, numbers % 101, numbers),))
    back = TRACE_FORMAT.unpack(TRACE_FORMAT.pack(trace))
    assert back.scores[0].raw.tolist() == values
    assert back.scores[0].normalized.tolist() == [value % 101 for value in values]
    assert back.feasible().tolist() == [value % 2 == 1 for value in values]


def test_many_later_templates_take_few_batches_and_leave_a_fork_alone():
    snapshot = INITIAL.snapshot()
    sizes = range(10, 610)
    pods = initial_state_of(node("a"), *(pod(f"q{n}", f"{n}m", on="a") for n in sizes)).pods
    forks = []
    for added, each in enumerate(pods.infos, 1):
        snapshot.edit([each.object])
        if added % 97 == 0:
            forks.append((snapshot.fork(), added))
            snapshot.total(held("cpu"))
    for fork, added in forks:
        fork.edit([pods.infos[len(pods) - 1].object])
        assert fork.total(held("cpu")).tolist() == [sum(sizes[:added]) + sizes[-1], 0, 0]
    assert snapshot.pods.amounts(*astuple(held("cpu"))).tolist() == [*range(1, 7), *sizes]
    assert len(snapshot.pods.batches) <= 5


def test_a_changed_node_table_has_the_amounts_of_a_new_one():
    table = initial_state_of(node("b", 2), node("c", 3), node("d", 4)).nodes
    table.allocatable("cpu")
    later = initial_state_of(node("a", 1), node("d", 5)).nodes
    changed = table.changed({"a": later.get("a"), "c": None, "d": later.get("d")})
    assert changed.allocatable("cpu").tolist() == [1000, 2000, 5000]
    assert table.allocatable("cpu").tolist() == [2000, 3000, 4000]


def test_pods_that_differ_only_in_their_node_affinity_are_added_up_once():
    def pinned(name, cpu, to):
        field = {"key": "metadata.name", "operator": "In", "values": [to]}
        required = {REQUIRED: {"nodeSelectorTerms": [{"matchFields": [field]}]}}
        return pod(name, cpu, on=to, affinity={"nodeAffinity": required})

    pods = pinned("p", "1m", "a"), pinned("q", "20m", "a"), pinned("r", "1m", "b")
    snapshot = initial_state_of(node("a"), node("b"), *pods).snapshot()
    assert (len(snapshot.pods.templates), len(snapshot.pods.unlike_specs)) == (3, 2)
    assert snapshot.total(held("cpu")).tolist() == [21, 1]
