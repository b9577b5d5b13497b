import pytest

from schedviz.words import short_name


@pytest.mark.parametrize(
    ("name", "longest", "short"),
    [
        ("node-a", 6, "node-a"),
        ("gke-prod-europe-west1-default-pool-8f3a1b2c-x7k2", 28, "gke-prod-euro…-8f3a1b2c-x7k2"),
        ("ip-192-168-101-123.eu-west-1.compute.internal", 28, "ip-192-168-101-123….internal"),
        ("ip-192-168-101-123.eu-west-1.compute.internal", 19, "ip-192-168-101-123…"),
        ("shop/checkout-7d9f8b6c5d-x7k2p", 16, "shop/ch…5d-x7k2p"),
    ],
)
def test_a_short_name_keeps_what_tells_it_from_its_neighbours(name, longest, short):
    assert short_name(name, longest) == short
