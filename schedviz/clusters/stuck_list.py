"""The list of stuck workloads that leads a run's page and a cluster's."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator

from schedviz.analysis.report.alike import stuck_alike
from schedviz.analysis.report.summary import Records
from schedviz.analysis.stuck.members import BARE
from schedviz.analysis.stuck.stops import Stage
from schedviz.clusters.models import Cluster
from schedviz.clusters.reports import count_by_stage, id_in
from schedviz.words import listed

PAGE = 8
_PAGE_OF_THE_ALIKE = 24


class StuckList(NamedTuple):
    """One page of the list, and how many each stage has."""

    # Copies of the records, each with the number of others `alike` that it stands for.
    page: Page[Any]
    total: int
    stages: list[tuple[str, int]]
    stage: str  # The one that it is narrowed to, if any.
    like: str  # The workload to whose like it is narrowed, if any.
    only_unready: int  # Those whose pods are placed, which a headline counts only if all are so.


def stuck_list(stuck: Records, query: Mapping[str, Any], size: int = PAGE) -> StuckList:
    """`?stage=` and `?alike=` narrow it, and `?stuck=` is the page. The alike are folded."""
    counts = count_by_stage(stuck)
    stage = query["stage"] if query.get("stage") in counts else ""
    chosen = [each for each in stuck if stage in ("", each["stage"])]
    groups = stuck_alike(chosen, size)
    opened = next((each for each in groups if each[0]["object"] == query.get("alike")), None)
    if opened:
        groups = [[each] for each in opened]
        size = _PAGE_OF_THE_ALIKE
    page: Page[Any] = Paginator(groups, size, orphans=size // 4).get_page(query.get("stuck"))
    page.object_list = [
        first | {"alike": len(others), "alike_names": listed([each["name"] for each in others], 5)}
        for first, *others in page.object_list
    ]
    stages = [(str(each), counts[each]) for each in Stage if each in counts]
    like = opened[0]["name"] if opened else ""
    return StuckList(page, len(stuck), stages, stage, like, counts.get(Stage.CONTAINER, 0))


def pages_in(cluster: Cluster, records: Records) -> dict[str, str]:
    """The URL of each that has a page, by its `object`. A bare pod's is that of the pod."""
    names = {id_in(each["object"]).name for each in records}
    pods = cluster.pods.filter(name__in=names).only("cluster", "namespace", "name")
    workloads = cluster.workloads.filter(name__in=names)
    urls = {f"{BARE} {row}": row.get_absolute_url() for row in pods}
    return urls | {f"{row.kind} {row}": row.get_absolute_url() for row in workloads}
