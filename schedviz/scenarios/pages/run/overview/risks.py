"""What could go wrong with a cluster, as far as its run and its latest sweep show."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import urlencode

from schedviz.analysis.report.summary import Records, Summary
from schedviz.analysis.studies.risks.report import groups_of
from schedviz.clusters import cache
from schedviz.jobs.models import Job
from schedviz.scenarios.models import Revision, Study
from schedviz.scenarios.studies import progress_of, result_of

_TONES = {"high": "bad", "medium": "warn", "low": ""}
_MOST_SWEEPS_KEPT = 8


class RiskLine(NamedTuple):
    """One line of the overview's risks."""

    label: str
    tone: str
    text: str
    url: str = ""


class Swept(NamedTuple):
    """A revision's latest sweep, and what it found if it has ended."""

    study: Study
    is_active: bool
    text: str = ""
    lines: tuple[RiskLine, ...] = ()


def lines_in(summary: Summary, added_risks: Records) -> Iterator[RiskLine]:
    """What a run lost on the way, and the risks that its manifests add."""
    for harm in summary.harms():
        yield RiskLine("On the way", "bad", harm)
    # One risk has a record for each workload that it threatens.
    for title in dict.fromkeys(risk["title"] for risk in added_risks):
        yield RiskLine("New", "warn", title)


def latest_sweep(revision: Revision) -> Swept | None:
    """None if there is none, or if that failed or was cancelled."""
    study = revision.studies.filter(kind=Study.Kind.SWEEP).order_by("-created_at").first()
    if not study:
        return None
    progress = progress_of(study)
    if progress.status != Job.Status.SUCCEEDED:
        return Swept(study, True) if progress.is_active else None
    cached = cache.of(revision.cluster)
    found = cached.get(("swept", study.pk), lambda: _findings(study), _MOST_SWEEPS_KEPT)
    return Swept(study, False, *found)


def _findings(study: Study) -> tuple[str, tuple[RiskLine, ...]]:
    report: dict[str, Any] = result_of(study)
    lines = []
    for group in groups_of(report.get("risks", ())):
        url = f"{study.get_absolute_url()}?{urlencode({'type': group.risks[0]['type']})}"
        title = group.title if group.risks[1:] else group.risks[0]["title"]
        lines.append(RiskLine(group.severity.capitalize(), _TONES[group.severity], title, url))
    return report.get("headline", report["text"]), tuple(lines)
