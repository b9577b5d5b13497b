"""What a map needs in order to find, sort and group nodes."""

from collections import defaultdict
from collections.abc import Sequence

from schedviz.kube.meta import Labels
from schedviz.kube.pools import pool_in

POOL = "node pool"  # Stands for whichever label names a node's pool. No label's key has a space.


class LabelledNodes:
    """Nodes by number: their names, labels and allocatable amounts of some resources."""

    def __init__(
        self,
        names: Sequence[str],
        labels: Sequence[Labels],
        resources: Sequence[str],
        sizes: Sequence[list[int]],
    ) -> None:
        self.names = names
        self.labels = list(map(_with_pool, labels))
        self.resources = resources
        self.sizes = sizes
        values = defaultdict(set)
        for own in self.labels:
            for key, value in own.items():
                values[key].add(value)
        # With how many values each has.
        self.label_keys = {key: len(values[key]) for key in sorted(values)}


def _with_pool(labels: Labels) -> Labels:
    pool = pool_in(labels)
    return labels | {POOL: pool} if pool else labels
