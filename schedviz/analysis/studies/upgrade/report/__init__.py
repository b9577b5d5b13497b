"""The study's report, which the terminal, Markdown and the page all show. See `docs/upgrade.md`."""

from collections.abc import Sequence
from typing import Any

import msgspec

from schedviz.analysis.fixes.remedy import Plain
from schedviz.analysis.gate.checks import Cluster, Input, gate_report, result_of
from schedviz.analysis.gate.findings import Findings
from schedviz.analysis.studies.upgrade.differences import report as differences
from schedviz.analysis.studies.upgrade.plan import UpgradePlan
from schedviz.analysis.studies.upgrade.report import workloads
from schedviz.analysis.studies.upgrade.report.answer import answer
from schedviz.analysis.studies.upgrade.report.blockers import all_fixes, blocker_records
from schedviz.analysis.studies.upgrade.report.groups import about_capacity, group_record
from schedviz.analysis.studies.upgrade.report.scenarios import replay
from schedviz.analysis.studies.upgrade.report.verdict import checks_of, notices_of
from schedviz.analysis.studies.upgrade.study import OnProgress, UpgradeStudy
from schedviz.words import counted, listed


def upgrade_report(
    plan: UpgradePlan,
    cluster: Cluster,
    inputs: Sequence[Input] = (),
    on_progress: OnProgress = lambda doing, done, total: None,
) -> dict[str, Any]:
    """Plays the whole study. Raises InputError."""
    study = UpgradeStudy(plan, on_progress)
    gate = gate_report(study.summary, study.decisions, cluster, [], plan.options.waive)
    groups = [group_record(each, study) for each in study.groups]
    by_rule = differences.difference_records(study.differences, plan.target)
    checks = checks_of(study, gate, groups, by_rule)
    notices = notices_of(study, checks)
    fixed = all_fixes(study)
    # What will be carried out is the upgrade with its fixes, and a blocked roll shows only a part.
    expected = study.search.last if fixed and not study.first.works else study.first
    losses = workloads.workload_records(expected)
    gone = workloads.gone_in(expected)
    provisos = {
        "This is with the fixes.": expected is not study.first,
        "It counts only as far as the rolls get.": any(
            e.is_blocked for e in expected.rolls.values()
        ),
    }
    start, end = plan.versions.names
    report: Plain = {
        "apiVersion": "schedviz/v1",
        "kind": "Upgrade",
        "result": result_of(checks, notices),
        "title": f"Upgrade from {start} to {end}"
        if start != end
        else f"Replace the nodes on {end}",
        "from": start,
        "to": end,
        "playedOn": study.initial.choice.version,
        "release": study.initial.choice.as_played(),
        "cluster": cluster,
        "inputs": inputs,
        "versions": [each._asdict() for each in study.remarks],
        "groups": groups,
        "blockers": blocker_records(study),
        "fixed": fixed,
        "workloads": losses,
        "gone": gone,
        "workloadsText": " ".join(
            (*workloads.summed_up(losses, gone), *(text for text, so in provisos.items() if so))
        ),
        "differences": by_rule,
        "otherRules": differences.other_rules(study.differences, plan.target),
        "differencesText": _about_differences(study),
        "ifCapacity": about_capacity(expected),
        "alreadyStuck": [{"name": e.name, "text": e.text} for e in Findings(gate).already_stuck],
        "alreadyStuckCount": len(gate.already_stuck),
        "checks": checks,
        "notices": notices,
        "scenario": replay(plan, study.first.steps),
        "trials": study.trials_done,
    }
    report["text"] = " ".join(filter(None, answer(report, study, checks, notices)))
    plain: Plain = msgspec.json.decode(msgspec.json.encode(report))
    return plain


def fixes_in(report: dict[str, Any]) -> list[Plain]:
    """What can be run, each with a `text` and a `scenario`: no fix, all of them, and then each."""
    fixed = report["fixed"] or report
    return [
        {"text": f"{report['title']}.", "scenario": report["scenario"]},
        {"text": f"{report['title']}, with the fixes.", "scenario": fixed["scenario"]},
        *(each["fix"] for each in report["blockers"] if each["fix"]),
    ]


def _about_differences(study: UpgradeStudy) -> str:
    versions = study.plan.versions
    start, end = versions.names
    found = study.differences
    if versions.not_played:
        return f"This is not known, as schedviz does not play {listed(versions.not_played, joint='or')}."
    if study.is_refused:
        return f"This is not known until {end} takes the input."
    if not found.by_rule:
        return (
            f"No rule differs between {start} and {end}."
            if start != end
            else "The release stays the same."
        )
    if brief := differences.in_brief(found):
        return f"On {end}, {brief}."
    rules = counted(len(found.by_rule), "rule")
    unplayed = sum(not rule.value.is_played for rule in found.by_rule)
    caveat = f" schedviz does not play {unplayed:,} of them." * bool(unplayed)
    return f"{end} changes {rules}, with no effect seen on this cluster.{caveat}"
