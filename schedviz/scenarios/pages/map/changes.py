"""Before and after on the map: of a tray, or of the two runs in a comparison."""

from collections import Counter
from typing import Any

from django.http import QueryDict

from schedviz.analysis.playback.difference import Difference, End, Moves
from schedviz.analysis.playback.labelled_nodes import name_order
from schedviz.kube.errors import InputError
from schedviz.scenarios.exploring import Exploration, Start
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.map.finding import owners_in
from schedviz.scenarios.pages.map.layout import PARAMETERS
from schedviz.scenarios.pages.map.options import MapOptions, only
from schedviz.scenarios.pages.map.picture import Picture
from schedviz.scenarios.pages.map.styles import node_label
from schedviz.words import counted

_MOST_WORKLOADS = 30
_MOST_NODES_NAMED = 2
_MOST_NODES_POINTED_AT = 40


def difference_of(before: Exploration, after: Exploration) -> Difference:
    """Raises InputError."""
    return after.remembered(
        "difference", lambda: Difference(_end(before), _end(after)), before.reader
    )


def comparison_map_context(before: Run, after: Run, query: QueryDict) -> dict[str, Any]:
    """Of two runs that have succeeded."""
    try:
        difference = difference_of(*(Exploration(Start.of_run(run)) for run in (before, after)))
    except InputError as error:
        return {"map": {"problem": str(error)}}
    options = MapOptions(difference.reader, only(query, (*PARAMETERS, "at", "page", "pod")))
    context = Picture(options).context() | changes_context(difference)
    return {"map": context | {"hidden": options.hidden_fields(PARAMETERS), "run": after}}


def changes_context(difference: Difference) -> dict[str, Any]:
    moves = [each for each in difference.moves if not each.is_of_daemons]
    daemons = [each for each in difference.moves if each.is_of_daemons]
    lines = [_line(each) for each in moves[:_MOST_WORKLOADS]]
    if daemons:
        together = Moves(daemons[0].workload)
        for each in daemons:
            together.left += each.left
            together.came += each.came
        title = {"workload": "", "title": counted(len(daemons), "DaemonSet")}
        lines.append(_line(together) | (title if daemons[1:] else {}))
    return {"is_difference": True, "moves": lines, "more_moves": len(moves[_MOST_WORKLOADS:])}


def move_of(difference: Difference, workload: str) -> dict[str, Any] | None:
    return next((_line(each) for each in difference.moves if each.workload == workload), None)


def _end(exploration: Exploration) -> End:
    pending = exploration.summary.pending
    return End(exploration.reader, pending, lambda pods: owners_in(exploration, pods))


def _line(moves: Moves) -> dict[str, Any]:
    left = moves.left.total()
    came = moves.came.total()
    moved = min(left, came)
    replaced = (moves.left & moves.came).total()
    stranded = min(left - moved, moves.more_pending)
    counts = {
        "moved": moved - replaced,
        "replaced": replaced,
        "new": came - moved,
        "gone": left - moved - stranded,
    }
    return {
        "workload": moves.workload,
        "title": moves.workload.partition(" ")[2],
        "stranded": stranded,
        "pending": moves.more_pending - stranded,
        "counts": ", ".join(f"{count:,} {what}" for what, count in counts.items() if count),
        "left": _ends(moves.left),
        "came": _ends(moves.came),
    }


def _ends(pods: Counter[str]) -> dict[str, Any]:
    nodes = sorted(pods, key=name_order)
    names = ", ".join(node_label(node, 20) for node in nodes[:_MOST_NODES_NAMED])
    return {
        "count": len(nodes),
        "text": counted(len(nodes), "node") if nodes[_MOST_NODES_NAMED:] else names,
        "pointed_at": " ".join(nodes[:_MOST_NODES_POINTED_AT]),
    }
