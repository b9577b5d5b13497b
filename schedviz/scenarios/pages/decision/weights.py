"""The weight sliders: reading them, and saving them as a scheduler configuration."""

from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods

from schedviz.accounts.teams import acting_member
from schedviz.analysis.explain.weights import Weights, with_weights
from schedviz.analysis.explain.why_not import HEAVIEST
from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.inputs.writing.yaml_writer import as_yaml
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.pods import DEFAULT_SCHEDULER
from schedviz.scenarios.intake import Upload, revise
from schedviz.scenarios.models import Revision, Run
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.pages.try_change import try_change
from schedviz.scheduler.framework.plugin import ScorePlugin
from schedviz.scheduler.framework.trace import Trace
from schedviz.scheduler.registry import installed_plugins
from schedviz.words import printable

PREFIX = "weight."  # Of a parameter, before the plugin's name.
_USUAL_MOST = 10


class Slider(NamedTuple):
    """The slider for one scoring plugin's weight."""

    plugin: str
    weight: int
    most: int
    is_level: bool  # It gives every node the same, so its weight changes nothing here.


def weights_in(query: QueryDict) -> Weights:
    """From parameters such as `weight.ImageLocality=3`."""
    scorers = (name for name, kind in installed_plugins().items() if issubclass(kind, ScorePlugin))
    given = {name: query.get(f"{PREFIX}{name}", "") for name in scorers}
    return {name: int(text) for name, text in given.items() if text.isdecimal() and len(text) < 7}


def as_query(weights: Weights) -> dict[str, str]:
    return {f"{PREFIX}{name}": str(weight) for name, weight in weights.items()}


def configuration_in(revision: Revision) -> KubeSchedulerConfiguration:
    found = revision.load_additions().of(KubeSchedulerConfiguration)
    return next(iter(found), KubeSchedulerConfiguration())


def own_weights(trace: Trace, configured: Weights) -> Weights:
    """Those that the decision was made under. An extender's weight is not a plugin's."""
    recorded = {s.plugin: s.weight for s in trace.scores if s.plugin in installed_plugins()}
    return {**configured, **recorded}


def changed_weights(own: Weights, query: QueryDict) -> Weights:
    asked = weights_in(query)
    return {name: weight for name, weight in asked.items() if own.get(name, weight) != weight}


def sliders(trace: Trace, own: Weights, changed: Weights) -> list[Slider]:
    """For each plugin that scored, is turned off, or was given another weight."""
    varies = {s.plugin: s.normalized.min() != s.normalized.max() for s in trace.scores}
    weights = {**own, **changed}
    shown = [name for name in own if name in varies or name in changed or not own[name]]
    heaviest = max((max(own[name], weights[name]) for name in shown), default=0)
    most = max(_USUAL_MOST, heaviest, min(2 * heaviest, HEAVIEST))
    # A stored decision does not say what a scorer that was off would have given.
    found = (
        Slider(name, weights[name], most, is_level=bool(own[name]) and not varies.get(name))
        for name in installed_plugins()
        if name in shown
    )
    return sorted(found, key=lambda each: each.is_level)


@require_http_methods(["GET", "HEAD", "POST"])
def configuration(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """The revision's configuration with the query's weights: as a file, or run as a new revision."""
    run = run_or_404(request, run_id)
    profile = printable(request.GET.get("profile", DEFAULT_SCHEDULER)[:253])
    text = as_yaml(with_weights(configuration_in(run.revision), profile, weights_in(request.GET)))
    if request.method != "POST":
        disposition = content_disposition_header(True, "scheduler-configuration.yaml")
        return HttpResponse(text, "application/yaml", headers={"Content-Disposition": disposition})

    def run_them(seen: int | None) -> Run:
        upload = Upload(load([Source("Other weights", text)]))
        return revise(run.revision.scenario, acting_member(request), upload, run.revision, seen)

    followed = {name: request.GET[name] for name in ("pod", "placement") if name in request.GET}
    return try_change(request, run, run_them, query=followed)
