"""`sweep` as a nightly job, and the warnings of `check`."""

import json
from functools import partial
from pathlib import Path

import pytest

from tests.builders import avoiding, budget, dumped, observed, workload, zoned

NODES = [observed(each) for each in zoned("a1", "a2", "b1")]
BUDGET = "Budget/default/web"


def app(name, *nodes):
    return dumped(workload("Deployment", name, replicas=len(nodes)), *nodes)


SOUND = [*NODES, *app("web", "a1", "b1")]
DUMP = [*SOUND, *app("x", "a2"), *app("y", "b1"), observed(budget("web", maxUnavailable=0))]


@pytest.fixture
def run(run):
    return partial(run, dump=DUMP)


def said(result):
    return " ".join(result.output.split())


def test_risks_are_read_worst_first_and_single_replicas_share_a_line(run):
    result = run("sweep")
    assert result.exit_code == 1
    assert said(result).startswith(
        "1 budget blocks drains. HIGH PodDisruptionBudget default/web blocks 2 drains "
        "With maxUnavailable 0 and 2 replicas, it can never allow an eviction."
    )
    assert "LOW 2 single replicas are down while they restart: default/x and" in said(result)
    assert "$ kubectl" not in result.output
    proved = said(run("sweep --fixes"))
    assert proved.index("Proved fix:") < proved.index("Harm:") < proved.index("$ kubectl patch")
    assert said(run("sweep --risk Single*/x")).startswith("LOW Deployment default/x has a single")


def test_a_baseline_leaves_only_what_is_new_or_worse(run):
    Path("old.json").write_text(run("sweep -o json", dump=[*DUMP, *app("z", "a1", "a1")]).output)
    same = run("sweep --baseline old.json")
    assert (same.exit_code, said(same)) == (
        0,
        "No new risks (3 known). Gone since the baseline: OneNode/Deployment/default/z.",
    )
    better = [*DUMP, *app("z", "a1", "a2")]
    assert run("sweep --baseline old.json", dump=better).exit_code == 0
    result = run("sweep --baseline old.json -o json", dump=[*DUMP, *app("dns", "a1", "a2")])
    found = json.loads(result.output)
    assert (result.exit_code, found["new"], found["risks"][0]["status"]) == (1, 1, "new")
    assert found["headline"] == "1 new risk (3 known): 1 workload is in one zone."

    Path("zones.json").write_text(run("sweep -o json --only zones").output)
    found = json.loads(run("sweep --baseline zones.json -o json").output)
    assert [each["status"] for each in found["risks"]] == ["new", "known", "known"]
    assert "drained no node" in found["caveats"][0]


def test_a_risk_is_worse_once_a_drain_strands_what_only_a_lost_zone_did(run):
    web = dumped(workload("Deployment", "web", pod_spec=avoiding("web"), replicas=2), "a1", "b1")
    Path("old.json").write_text(run("sweep -o json", dump=[*NODES, *web]).output)
    result = run("sweep --baseline old.json", dump=[NODES[0], NODES[2], *web])
    assert (result.exit_code, said(result).startswith("1 worse risk: ")) == (1, True)


def test_a_baseline_from_before_risks_is_matched_by_names(run):
    old = json.loads(run("sweep -o json").output)
    del old["risks"], old["headline"]
    Path("old.json").write_text(json.dumps(old), "utf-16")
    same = run("sweep --baseline old.json")
    assert (same.exit_code, "from before sweeps had risks" in said(same)) == (0, True)
    assert run("sweep --baseline old.json", dump=[*DUMP, *app("z", "a2")]).exit_code == 1


def test_a_first_file_accepts_all_that_there_is_and_can_be_added_to(run):
    first = run("sweep -o accept")
    Path("ok.yaml").write_text(first.output)
    assert (first.exit_code, run("sweep --accept ok.yaml").exit_code) == (0, 0)
    later = [*DUMP, *app("dns", "a1", "a2")]
    assert run("sweep --accept ok.yaml", dump=later).exit_code == 1
    more = run("sweep --accept ok.yaml -o accept", dump=later).output
    Path("ok.yaml").write_text(first.output + more)
    assert said(run("sweep --accept ok.yaml", dump=later)) == "No new risks (4 accepted)."


def test_an_expired_entry_is_red_despite_the_baseline_and_a_stale_one_is_told_of(run):
    Path("old.json").write_text(run("sweep -o json").output)
    Path("ok.yaml").write_text(
        f"- {{id: {BUDGET}, reason: Until the migration, expires: 2020-01-31}}\n"
        "- {id: 'SingleReplica/*', reason: Tools, expires: 2999-01-01}\n"
        "- {id: Budget/default/gone, reason: Old}\n"
    )
    result = run("sweep --accept ok.yaml --baseline old.json")
    assert result.exit_code == 1
    assert said(result).startswith("1 expired risk (2 accepted): 1 budget blocks drains.")
    assert "accepted only until 2020-01-31: Until the migration." in said(result)
    assert "not found in this sweep: Budget/default/gone (ok.yaml:3)." in said(result)


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("accept", f"- id: {BUDGET}", "file:1: reason: this field is required"),
        ("accept", f"- {{id: {BUDGET}, reason: ' '}}", "say why"),
        ("accept", f"- {{id: {BUDGET}, reason: x, expiry: 1}}", "did you mean expires?"),
        ("accept", f"- {{id: {BUDGET}, reason: x, expires: 01/02/2030}}", "write the year first"),
        ("accept", "- {id: budgets/a/b, reason: x}", "did you mean Budget?"),
        ("accept", f"- {BUDGET}", "each entry has `- id:` and `reason:`"),
        ("accept", f"id: {BUDGET}", "are a list"),
        ("accept", "- id: [", "not valid YAML"),
        ("baseline", "", "the baseline is empty"),
        ("baseline", "1 budget blocks drains.", "is not JSON"),
        ("baseline", '{"kind": "Check"}', "not the report of a sweep"),
        ("baseline", '{"kind": "Sweep", "broken": 1}', "trials: this field is required"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(run, option, text, cause):
    Path("file").write_text(text)
    result = run(f"sweep --{option} file")
    assert (result.exit_code, cause in said(result)) == (2, True), result.output


@pytest.mark.parametrize("output", ["text", "json", "markdown", "junit"])
def test_check_warns_of_a_new_risk_and_still_passes(run, output):
    result = run(f"check -o {output}", budget("web", maxUnavailable=0), dump=SOUND)
    assert result.exit_code == 0
    assert "PodDisruptionBudget default/web blocks drains" in said(result)
    assert "can never allow an eviction" in said(result)
