"""Sweeps a dump of the real cluster, for the cases whose fix is that of a risk."""

from conformance.objects import Object
from conformance.workloads.cluster import Cluster
from schedviz.analysis.loading import load
from schedviz.analysis.studies.risk_fixes import RiskFixer
from schedviz.analysis.studies.sweep import Sweep, ranked
from schedviz.inputs.sources.files import Source
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.finished_run import FinishedRun


def fixes_by_risk(cluster: Cluster, type: str) -> dict[str, Object]:
    """Each risk of this type by its id, with its proved fix or else its advice."""
    run = FinishedRun.of(prepare(load([Source("dump.json", cluster.dump())])))
    sweep = Sweep(run)
    risks = ranked(map(sweep.attempt, sweep.trials), [])["risks"]
    fixer = RiskFixer(run, sweep)
    return {each["id"]: fixer.fix_for(each) for each in risks if each["type"] == type}
