"""A later manifest or edit wins over the steps that a scenario already has."""

import pytest

from schedviz.analysis.editing.draft import Draft
from schedviz.analysis.editing.earlier_steps import steps_in, with_later_files
from schedviz.analysis.editing.problems import EditorText
from schedviz.analysis.loading import load
from schedviz.analysis.report.results import Execution
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.sources.files import Source
from schedviz.simulation.dry_run import prepare
from tests.builders import (
    as_yaml,
    budget,
    bundle_of,
    container,
    dumped,
    node,
    observed,
    scenario,
    workload,
)

BIG = {"kind": "Deployment", "name": "big"}
TAINT = {"key": "spot", "effect": "NoSchedule"}


def big(cpu="100m", memory="5Gi", name="main", **spec):
    pod_spec = {"containers": [container(cpu, memory, name)]}
    return workload("Deployment", "big", pod_spec=pod_spec, **spec)


def requesting(**requests):
    containers = [{"name": "main", "resources": {"requests": requests}}]
    return {"patch": BIG | {"merge": {"spec": {"template": {"spec": {"containers": containers}}}}}}


def written(source, *steps, **fields):
    return load([Source(source, as_yaml(scenario(*steps, **fields)))])


def scale(replicas):
    return {"scale": BIG | {"replicas": replicas}}


def label(*nodes, **labels):
    return {"label": {"nodes": list(nodes), "labels": labels}}


LOWER = requesting(memory="3Gi")
CLUSTER = [
    observed(node("a", memory="4Gi", labels={"disk": "hdd"}, taints=[TAINT])),
    node("b", memory="4Gi"),
    *dumped(big(replicas=1), None),
    budget("big", minAvailable=1),
]
SSD = node("a", labels={"disk": "nvme"})
BY_SELECTOR = {"label": {"selector": "disk", "labels": {"disk": "ssd"}}}
NO_BUDGET = {"delete": {"kind": "PodDisruptionBudget", "name": "big"}}
GONE, STAYS = ["StepSuperseded"], ["StepOverrides"]


@pytest.mark.parametrize(
    ("step", "manifest", "left", "codes"),
    [
        (LOWER, big(memory="1Gi"), [], GONE),
        (LOWER, big(name="renamed"), [], GONE),
        (LOWER, big(cpu="1"), [LOWER], STAYS),
        (LOWER, workload("Deployment", "other"), [LOWER], []),
        (requesting(memory="3Gi", cpu="2"), big("1"), [LOWER], GONE + STAYS),
        (scale(3), big(replicas=5), [], GONE),
        (scale(3), big(), [scale(3)], STAYS),
        (scale("max"), big(replicas=5), [scale("max")], STAYS),
        ({"restart": BIG}, big(memory="1Gi"), [{"restart": BIG}], []),
        ({"apply": [big(memory="2Gi")]}, big(memory="1Gi"), [], GONE),
        (NO_BUDGET, budget("big", minAvailable=0), [], GONE),
        (NO_BUDGET, budget("big", minAvailable=1), [NO_BUDGET], STAYS),
        (
            label("a", "b", disk="ssd", tier="1"),
            SSD,
            [label("b", disk="ssd", tier="1"), label("a", tier="1")],
            GONE + STAYS,
        ),
        (BY_SELECTOR, SSD, [BY_SELECTOR], STAYS),
        ({"taint": {"nodes": ["a"], "taint": "spot-"}}, node("a", taints=[]), [], GONE),
        ({"uncordon": {"nodes": ["b"]}}, node("b", unschedulable=True), [], GONE),
    ],
)
def test_a_manifest_takes_from_a_step_only_what_it_changes(step, manifest, left, codes):
    revised = with_later_files(bundle_of(*CLUSTER), written("steps", step), bundle_of(manifest))
    assert steps_in(revised) == steps_in(written("left", *left))
    assert [each.code for each in revised.remarks] == codes


def test_a_manifest_that_repeats_a_value_undoes_a_fix_and_only_that_revision_says_so():
    cluster = bundle_of(*CLUSTER)
    revised = with_later_files(cluster, written("Fix: Lower it", LOWER), bundle_of(big(cpu="1")))
    assert [each.text for each in revised.remarks] == [
        "An earlier step also changed requests.memory of Deployment default/big. What you wrote "
        "since wins, so that step is left out. It came from “Fix: Lower it”."
    ]
    assert [each.object.kind for each in revised.entries] == ["Deployment"]
    assert with_later_files(cluster, revised, Bundle()).remarks == ()


def test_steps_that_come_with_a_manifest_follow_it():
    later = bundle_of(big(memory="1Gi"), scenario(LOWER))
    revised = with_later_files(bundle_of(*CLUSTER), written("steps", LOWER), later)
    assert steps_in(revised) == steps_in(later)


def edited(additions, old, new):
    draft = Draft(bundle_of(node("a", memory="4Gi"), big()), additions)
    return draft.edited(EditorText("edit", draft.text.replace(old, new)))


def test_an_edit_wins_over_a_fix_and_the_editor_says_so():
    edit = edited(written("Fix: Lower it", LOWER), "5Gi", "1Gi")
    execution = Execution(prepare(edit.cluster.overlaid_with(edit.additions)))
    assert [each.node for each in execution] == ["a"]
    assert execution.placement.requests["memory"] == [2**30]
    assert [(each.verb, each.title) for each in edit.changes] == [
        ("Changes", "Deployment default/big"),
        ("Removes", "step 1"),
    ]


@pytest.mark.parametrize(("old", "new"), [("100m", "200m"), ("3Gi", "2Gi"), ("Gi\n", "Mi\n")])
def test_an_edit_of_another_field_or_of_the_step_itself_keeps_the_step(old, new):
    assert len(steps_in(edited(written("Fix: Lower it", LOWER), old, new).additions)) == 1


def test_an_edit_of_a_pool_wins_over_a_step_that_resized_it():
    pool = {"name": "spare", "like": "a", "max": 2}
    resized = written("pools", {"setNodePool": {"name": "spare", "max": 5}}, nodePools=[pool])
    assert steps_in(edited(resized, "max: 2", "max: 9").additions) == []
