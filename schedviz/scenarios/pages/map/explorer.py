"""The map of an exploration, which is also the control that chooses what to act on."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict

from schedviz.analysis.playback.difference import Difference
from schedviz.kube.errors import InputError
from schedviz.scenarios.exploring import TRY, Exploration, Start
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.explorer import choice as choices
from schedviz.scenarios.pages.explorer.choice import Choice
from schedviz.scenarios.pages.map import layout
from schedviz.scenarios.pages.map.changes import changes_context, difference_of, move_of
from schedviz.scenarios.pages.map.finding import (
    directory_of,
    found_context,
    owners_in,
    pending_context,
)
from schedviz.scenarios.pages.map.node import node_context
from schedviz.scenarios.pages.map.options import MapOptions, only
from schedviz.scenarios.pages.map.picture import Overlay, Picks, Picture
from schedviz.scenarios.pages.map.player import player_context
from schedviz.scenarios.pages.map.pod import judged, pod_context, pod_overlay
from schedviz.scenarios.pages.map.workload import workload_overlay
from schedviz.scenarios.pages.query import text_in
from schedviz.web import render_page, wanted_fragment

MAP_FRAGMENTS = ("map", "moment", "found")

_KEPT = (TRY, *choices.PARAMETERS, *layout.PARAMETERS, "at")
_MOST_PODS_LISTED = 50


def map_context(
    exploration: Exploration, query: QueryDict, fragment: str = "map"
) -> dict[str, Any]:
    """What the map needs, or only what one of its fragments does."""
    if not exploration.has_result:
        return {}
    try:
        if fragment == "found":
            options = {"query": only(query, _KEPT)}
            return {
                "map": found_context(exploration, text_in(query, "find")) | {"options": options}
            }
        return {"map": _ExplorersMap(exploration, query).context(draws_cells=fragment == "map")}
    except InputError as error:
        return {"map": {"problem": str(error)}}


def render_map_fragment(request: HttpRequest, exploration: Exploration) -> HttpResponse:
    """For a request that asks for one of MAP_FRAGMENTS."""
    context = map_context(exploration, request.GET, wanted_fragment(request) or "map")
    return render_page(request, "map/fragments.html", context, MAP_FRAGMENTS)


def exported_map_context(run: Run, query: QueryDict) -> dict[str, Any]:
    """With nothing chosen, and no way to choose."""
    try:
        options = MapOptions(Exploration(Start.of_run(run)).reader, query)
    except InputError as error:
        return {"map": {"problem": str(error)}}
    return {"map": Picture(options).context() | {"player": player_context(run, options)}}


class _ExplorersMap:
    """With a tray it shows before and after, and with none it plays the stored run."""

    def __init__(self, exploration: Exploration, query: QueryDict) -> None:
        self._exploration = exploration
        self._choice = Choice.read(query)
        self._is_cut_short = len(set(query.getlist("pick"))) > choices.MOST_PICKED
        self._find = text_in(query, "find")
        self._run = exploration.start.run if exploration.is_stored else None
        self._difference: Difference | None = None
        if exploration.tray and exploration.played and exploration.before.has_result:
            self._difference = difference_of(exploration.before, exploration)
        reader = self._difference.reader if self._difference else exploration.reader
        kept = only(query, _KEPT)
        kept.setlist("pick", list(self._choice.picked))
        if self._choice.pod or (self._choice.workload and not self._difference):
            kept.pop("at", None)
        self._options = MapOptions(reader, kept)
        self._nodes = self._choice.nodes(reader.nodes)

    def context(self, draws_cells: bool) -> dict[str, Any]:
        choice = self._choice
        options = self._options
        context: dict[str, Any] = {
            "run": self._run,
            "most_picked": choices.MOST_PICKED,
            "is_cut_short": self._is_cut_short,
        }
        overlay = None
        if choice.pod:
            context["pod"], overlay = self._pod()
        elif choice.workload:
            context["workload"], overlay = self._workload()
        elif self._run and not self._exploration.start.is_the_cluster:
            context["player"] = player_context(self._run, options)
        if len(self._nodes) == 1 and not choice.pod:
            context["node"] = node_context(options, self._nodes[0])
        control = "radio" if choice.pod else "checkbox"
        nodes = set(self._nodes)
        picks = Picks(control, by_group=nodes) if choice.group else Picks(control, by_name=nodes)
        context |= Picture(options, picks, overlay).context(draws_cells)
        if not draws_cells:
            return context
        if self._difference:
            context |= changes_context(self._difference)
        context |= found_context(self._exploration, self._find)
        context |= pending_context(self._exploration)
        return context | {"hidden": self._hidden_fields(has_scrubber=bool(context.get("player")))}

    def _pod(self) -> tuple[dict[str, Any], Overlay | None]:
        key = self._choice.pod
        options = self._options
        timeline = options.reader.timeline
        context = {"key": key, "workload": owners_in(self._exploration, [key]).get(key)}
        try:
            pod = judged(self._exploration, key)
            node = timeline.nodes[self._nodes[0]] if len(self._nodes) == 1 else None
            context |= pod_context(pod, node)
        except InputError as error:
            return context | {"problem": error.cause}, None
        if pod.stored:
            decisions = [frame.decision for frame in timeline.frames]
            options.at = decisions.index(pod.stored.index)
        return context, pod_overlay(key, pod)

    def _workload(self) -> tuple[dict[str, Any], Overlay]:
        title = str(self._choice.workload)
        directory = directory_of(self._exploration)
        pods = directory.pods_of(title)
        ever = {*(pod.key for pod in pods), *directory.evicted_from(title)}
        context = {
            "id": self._choice.workload,
            "title": title,
            "move": self._difference and move_of(self._difference, title),
            "pods": pods[:_MOST_PODS_LISTED],
            "more_pods": len(pods[_MOST_PODS_LISTED:]),
            "running": sum(bool(pod.node) for pod in pods),
            "pending": sum(not pod.node for pod in pods),
        }
        return context, workload_overlay(self._options, ever)

    def _hidden_fields(self, has_scrubber: bool) -> list[tuple[str, str]]:
        """Nodes and groups stay chosen while Find or another grouping keeps them off the map."""
        options = self._options
        drawn = {("group", group.search) for group in options.groups}
        if options.has_inputs:
            drawn.update(("pick", options.known.names[node]) for node in options.nodes)
        shown = [*layout.PARAMETERS, *["at"] * has_scrubber]
        if self._choice.pod:  # The next node takes the place of those that are chosen.
            shown += "pick", "group"
        return [field for field in options.hidden_fields(shown) if field not in drawn]
