"""Rehearses an upgrade on a dump of the real cluster, for the cases whose fixes are an upgrade's."""

from conformance.objects import Object
from conformance.workloads.cluster import Cluster
from schedviz.analysis.gate import checks
from schedviz.analysis.loading import load
from schedviz.analysis.studies.upgrade.options import UpgradeOptions
from schedviz.analysis.studies.upgrade.plan import UpgradePlan
from schedviz.analysis.studies.upgrade.report import upgrade_report
from schedviz.inputs.sources.files import Source
from schedviz.simulation.dry_run import prepare


def fixes_and_rolls(cluster: Cluster, preset: str) -> tuple[list[Object | None], list[Object]]:
    """Each blocker's fix, with only its own steps, and the steps that then roll the nodes."""
    initial = prepare(load([Source("dump.json", cluster.dump())]))
    plan = UpgradePlan(initial, UpgradeOptions(to=str(initial.release), preset=preset))
    report = upgrade_report(plan, checks.Cluster("real", None, len(initial.nodes)))
    found = (each["fix"] for each in report["blockers"])
    fixes = [fix and fix | {"scenario": {"steps": fix["rehearsal"]["steps"]}} for fix in found]
    rolls = []
    for step, group in zip(report["scenario"]["steps"], report["groups"], strict=True):
        pace = {name: group[name] for name in ("maxSurge", "maxUnavailable")}
        rolls.append({"replaceNodes": step["replaceNodes"] | pace})
    return fixes, rolls
