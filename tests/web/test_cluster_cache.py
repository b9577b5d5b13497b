"""What the cache of loaded clusters keeps, and what it lets go."""

from types import SimpleNamespace
from uuid import uuid4

import pytest

from schedviz.clusters import cache


@pytest.fixture(autouse=True)
def empty():
    cache.clear()


def cluster(pods):
    return SimpleNamespace(pk=uuid4(), node_count=1, pod_count=pods)


def test_small_clusters_do_not_displace_a_large_one():
    large = cluster(5000)
    kept = cache.of(large)
    for _ in range(5):
        cache.of(cluster(1), most=1)
    assert cache.of(large) is kept


@pytest.mark.parametrize(("most", "survives"), [(1, False), (2, True)])
def test_the_cluster_used_longest_ago_goes_first(most, survives):
    first, second, third = (cluster(5000) for _ in range(3))
    kept = cache.of(first)
    cache.of(second).get(("value",), list)
    cache.of(first)
    cache.of(third, most)
    assert cache.holding(("value",)) is None
    assert (cache.of(first) is kept) == survives


def test_values_displace_only_their_own_sort():
    cached, computed = cache.of(cluster(1)), []
    for key in [("a", 1), ("b", 1), ("a", 2), ("a", 1), ("a", 3), ("a", 1), ("b", 1), ("a", 2)]:
        cached.get(key, lambda key=key: computed.append(key))
    assert computed == [("a", 1), ("b", 1), ("a", 2), ("a", 3), ("a", 2)]
