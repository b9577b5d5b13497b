"""What holds for every test."""

import os

import pytest
from hypothesis import settings

from schedviz.garbage_collector import collect_less_often

# No test may reach the cluster of whoever runs it, nor the one that it runs in.
os.environ["KUBECONFIG"] = os.devnull
os.environ.pop("KUBERNETES_SERVICE_HOST", None)

collect_less_often()
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    """Marks each test that can reach the database, so that `make test-postgres` repeats it."""
    has_a_fixture = not {"db", "transactional_db"}.isdisjoint(item.fixturenames)
    if has_a_fixture or item.get_closest_marker("django_db"):
        item.add_marker(pytest.mark.database)
