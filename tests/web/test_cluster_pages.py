import re
from html import unescape
from importlib import import_module

import pytest
from django.apps import apps

from schedviz.clusters.models import Cluster
from tests.builders import (
    REQUIRED,
    ZONE,
    as_yaml,
    avoiding,
    container,
    dumped,
    node,
    observed,
    pod,
    spread,
    thing,
    workload,
)

NODES = [
    node("a", 4, labels={ZONE: "east", "karpenter.sh/nodepool": "small"}),
    node("b", 4, labels={ZONE: "west", "karpenter.sh/nodepool": "small"}),
    node("c", 12, labels={ZONE: "west"}, unschedulable=True),
]
PODS = [
    *dumped(workload("Deployment", "web", "1", replicas=3), "b", "b", "c"),
    pod("bare", "1", on="b"),
    pod("done", "4", on="a", status={"phase": "Succeeded"}),
    pod("waiting", "900m"),
]


def words(response):
    return " ".join(unescape(re.sub("<[^>]+>", " ", response.text)).split())


@pytest.fixture
def url(finished):
    return finished(as_yaml(*NODES, *PODS)).revision.cluster.get_absolute_url()


def test_the_cluster_is_summed_by_resource_zone_and_pool(browser, url):
    said = words(browser.get(f"{url}nodes/"))
    assert "3 nodes in 2 zones, 1 of them cordoned, with 20% of the cpu" in said
    assert "1 pod is waiting" in said
    assert "east 1 0% 0% west 2 25% 2%" in said
    assert "12 cpu, 8Gi 1 8% 1% small 2 38% 1%" in said


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("?sort=-cpu", "b c a"),
        ("?sort=pods", "a c b"),
        ("?sort=-name", "c b a"),
        ("?sort=labels", "a b c"),
        ("?zone=west&sort=cpu", "c b"),
        ("?pool=small&q=EAST", "a"),
        ("?zone=%00", ""),
        ("pods/?sort=-cpu", "done bare web-old-0 web-old-1 web-old-2 waiting"),
        ("pods/?sort=node&q=i", "waiting"),
        ("workloads/?sort=-wanted", "web"),
    ],
)
def test_tables_sort_and_narrow(browser, url, query, names):
    page = browser.get(
        url + query, follow=True
    )  # The nodes were once at the cluster's own address.
    assert [row.name for row in page.context["page"]] == names.split()


def test_a_node_shows_who_holds_its_room(browser, url):
    page = browser.get(f"{url}nodes/b/")
    assert "It runs 3 pods, and has 1 cpu and 8000Mi of memory free" in words(page)
    _, segments = page.context["bars"][0]
    assert [each[1:] for each in segments] == [
        (0, 50, "default/web: 2"),
        (50, 25, "default/bare: 1"),
    ]
    assert "kind : Node" in words(browser.get(f"{url}nodes/b/?yaml"))


def test_cluster_and_node_pages_do_not_load_the_objects(
    browser, url, monkeypatch, django_assert_max_num_queries
):
    monkeypatch.delattr(Cluster, "load")
    browser.get(url)  # The first visit also stores the team in the session.
    for path, most in (("", 25), ("nodes/", 12), ("pods/", 12), ("nodes/b/", 12)):
        with django_assert_max_num_queries(most):
            assert browser.get(url + path).status_code == 200


def test_rows_of_the_previous_release_are_made_again(browser, url):
    url += "nodes/"
    fresh = words(browser.get(url))
    Cluster.objects.update(rows_format=2, overview={})
    Cluster.objects.get().nodes.update(pod_count=None, requested={}, pool="", cpu_fill=0)
    assert words(browser.get(url)) == fresh


def test_nodes_stored_with_only_the_old_zone_label_get_their_zones(browser, finished):
    old = node("a", labels={"failure-domain.beta.kubernetes.io/zone": "east"})
    cluster = finished(as_yaml(old, node("b"), pod("bare", on="a"))).revision.cluster
    cluster.nodes.update(zone="")
    Cluster.objects.update(overview={"cost": None})
    import_module("schedviz.clusters.migrations.0008_old_zone_label").outdate_rows(apps, None)
    browser.get(f"{cluster.get_absolute_url()}nodes/")
    cluster.refresh_from_db()
    assert dict(cluster.nodes.values_list("name", "zone")) == {"a": "east", "b": ""}
    assert "east" in str(cluster.overview["zone"])
    assert cluster.pods.count() == 1


@pytest.mark.parametrize(
    ("name", "said", "asks"),
    [
        ("web-old-0", "It is on b , in west", "Why here?"),
        ("waiting", "It has no node", "Why pending?"),
        ("done", "It has finished", None),
    ],
)
def test_a_pod_says_where_it_is(browser, url, name, said, asks):
    page = browser.get(f"{url}pods/default/{name}/details/")
    assert said in words(page)
    assert re.findall(r"Why \w+\?", page.text) == ([asks] if asks else [])


def test_a_pods_request_and_rules_are_spelt_out(browser, finished):
    limits = thing(
        "LimitRange",
        "l",
        spec={"limits": [{"type": "Container", "defaultRequest": {"memory": "1Gi"}}]},
    )
    runtime = thing("RuntimeClass", "kata", overhead={"podFixed": {"cpu": "250m"}})
    either = [{"matchExpressions": [{"key": k, "operator": "Exists"}]} for k in ("ssd", "nvme")]
    affinity = avoiding("web")["affinity"] | {
        "nodeAffinity": {REQUIRED: {"nodeSelectorTerms": either}}
    }
    main = container(resources={"limits": {"cpu": 1}}, ports=[{"containerPort": 1, "hostPort": 80}])
    wanted = pod(
        "p",
        containers=[main],
        initContainers=[
            container("100m", name="mesh", restartPolicy="Always"),
            container(2, name="migrate"),
        ],
        runtimeClassName="kata",
        affinity=affinity,
        topologySpreadConstraints=[spread("web", when="ScheduleAnyway")],
        tolerations=[{"key": "gpu", "operator": "Exists"}],
    )
    cluster = finished(as_yaml(node("a"), limits, runtime, wanted)).revision.cluster
    page = browser.get(f"{cluster.get_absolute_url()}pods/default/p/details/")
    assert "cpu from its limit; memory from a LimitRange" in words(page)
    assert "What the scheduler counts 2350m 2Gi" in words(page)
    assert cluster.pods.get().requests == page.context["asked"].total
    assert [f"{rule.strength} {rule.text}" for rule in page.context["rules"]] == [
        "Must run on a node with ssd, or with nvme",
        "Must not share a node with a pod that has app=web",
        "Must find host port 80/TCP free",
        "Prefers to spread pods with app=web so that no zone is more than 1 ahead",
        "May run on a node tainted gpu (any value), any effect",
    ]
    for rule in page.context["rules"]:
        marked = browser.get(page.wsgi_request.path, {"field": rule.field})
        assert marked.context["listing"].places[rule.field].is_exact


@pytest.mark.parametrize(("kubelet", "cpu"), [("v1.33.4", 100), ("v1.34.3", 2000)])
def test_requests_are_counted_as_the_clusters_release_counts_them(browser, finished, kubelet, cpu):
    machine = node("a", status={"nodeInfo": {"kubeletVersion": kubelet}})
    running = observed(pod("p", on="a", resources={"requests": {"cpu": 2}}))
    cluster = finished(as_yaml(machine, running)).revision.cluster
    page = browser.get(f"{cluster.get_absolute_url()}pods/default/p/details/")
    assert cluster.nodes.get().requested["cpu"] == page.context["asked"].total["cpu"] == cpu
