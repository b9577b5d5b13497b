"""The tray, through the pages."""

from schedviz.clusters import cache
from schedviz.clusters.models import Cluster
from schedviz.scenarios.exploring import Exploration, Start
from tests.web.test_what_if import DUMP


def test_an_empty_tray_on_a_stored_run_loads_no_cluster(finished, monkeypatch):
    run = finished(DUMP)
    tried = Exploration(Start.of_run(run), ["fail: {nodes: [a2]}", "kubernetes: 1.35"])
    assert (tried.summary.nodes, str(tried.summary.release)) == (2, "1.35")
    cache.clear()
    monkeypatch.delattr(Cluster, "load")
    for start in (Start.of_run(run), Start.of_cluster(run.revision.cluster)):
        shown = Exploration(start)
        assert (shown.summary.nodes, len(shown.reader.timeline.nodes)) == (3, 3)
