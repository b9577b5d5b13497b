"""Where every pod is at the end of a run: all that comparing two runs needs of their clusters."""

from collections.abc import Callable, Collection

from msgspec import Struct

from schedviz.blocks import BlockFormat
from schedviz.kube.pods import Pod
from schedviz.scheduler.arrays import ALL
from schedviz.scheduler.plugins.node_resources.usage import held
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.ownership import WorkloadId

RESOURCES = ("cpu", "memory")
STATIC_POD = "Static pod"

Owner = tuple[str, str]  # A kind and a key. A pod with no owner stands for itself.


class Placement(Struct, frozen=True):
    """The nodes and pods at the end of a run, in columns."""

    nodes: list[str]
    zones: list[str]
    cordoned: list[bool]
    allocatable: dict[str, list[int]]
    owners: list[Owner]
    pods: list[str]
    owner_of: list[int]
    node_of: list[int]  # UNPLACED for a pending pod.
    requests: dict[str, list[int]]
    evicted: dict[str, tuple[int, str]]  # Pods that the run took off a node: their owner and node.


PLACEMENT_FORMAT = BlockFormat(Placement, 1)


def placement_of(
    snapshot: Snapshot,
    owner_of: Callable[[Pod], WorkloadId | None],
    rescheduled: Collection[int] = (),
) -> Placement:
    """`rescheduled` are the rows of pods that left their nodes only to be placed afresh."""
    owners: dict[Owner, int] = {}

    def number(pod: Pod) -> int:
        id = owner_of(pod)
        owner = (id.kind, id.key) if id else (STATIC_POD if pod.is_mirror else "Pod", pod.key)
        return owners.setdefault(owner, len(owners))

    nodes = snapshot.nodes
    infos = snapshot.pods.infos
    moves = snapshot.moves
    rows = [row for row in range(len(infos)) if row not in snapshot.gone]
    departures = (
        (row, news)
        for (row, _, sign), news in zip(moves.plain, moves.news, strict=True)
        if sign < 0 and news and row in snapshot.gone and row not in rescheduled
    )
    evicted = {move.pod: (number(infos[row].object), move.node) for row, move in departures}
    numbers = [number(infos[row].object) for row in rows]
    return Placement(
        nodes=list(nodes.names),
        zones=[node.zone for node in nodes.objects],
        cordoned=[node.spec.unschedulable for node in nodes.objects],
        allocatable={name: nodes.allocatable(name).tolist() for name in RESOURCES},
        owners=list(owners),
        pods=[infos[row].key for row in rows],
        owner_of=numbers,
        node_of=snapshot.node_of[rows].tolist(),
        requests={name: held(name).of(snapshot.pods, ALL)[rows].tolist() for name in RESOURCES},
        evicted=evicted,
    )
