"""What the cache of loaded clusters keeps, and what it lets go."""

from types import SimpleNamespace
from uuid import uuid4

import pytest

from schedviz import allowance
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


@pytest.mark.parametrize("is_named", [True, False])
def test_a_cached_cluster_raises_the_allowance_of_a_request_however_it_is_found(is_named):
    large = cluster(40_000)
    cache.of(large).get(("value",), list)
    with allowance.granted(allowance.Amount(1, 2**30), allowance.Amount(99, 2**32)):
        assert cache.of(large) if is_named else cache.holding(("value",))
        with pytest.raises(allowance.OverAllowance, match=r"41\.0 seconds"):
            allowance.expect("It", seconds=42)


def test_values_displace_only_their_own_sort():
    cached, computed = cache.of(cluster(1)), []
    for key in [("a", 1), ("b", 1), ("a", 2), ("a", 1), ("a", 3), ("a", 1), ("b", 1), ("a", 2)]:
        cached.get(key, lambda key=key: computed.append(key))
    assert computed == [("a", 1), ("b", 1), ("a", 2), ("a", 3), ("a", 2)]
