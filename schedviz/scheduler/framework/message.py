"""kube-scheduler's FailedScheduling message."""

from collections import Counter
from collections.abc import Iterable

from schedviz.scheduler.arrays import count
from schedviz.scheduler.framework.trace import FilterResult

NO_NODES = "no nodes available to schedule pods"


def tally(first_failures: Iterable[FilterResult]) -> str:
    counts: Counter[str] = Counter()
    for result in first_failures:
        for rejection in result.rejections:
            counts[rejection.reason] += count(rejection.nodes)
    # Sorted as text, so "10 ..." comes before "2 ...".
    return ", ".join(
        sorted(f"{number} {reason}" for reason, number in counts.items() if number and reason)
    )


def unavailable(node_count: int, body: str, suffix: str = "") -> str:
    return " ".join(
        filter(None, (f"0/{node_count} nodes are available:", body and f"{body}.", suffix))
    )
