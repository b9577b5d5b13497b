import pytest
from django.core.checks import run_checks
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder

from schedviz.site import checked


def readiness(client):
    response = client.get("/readyz")
    return response.status_code, response.text


def test_the_deployment_checks_find_nothing_in_the_apis_schema():
    found = run_checks(include_deployment_checks=True)
    assert [each.msg for each in found if not each.id.startswith("security.")] == []


def test_ready_until_a_migration_is_missing(db, client):
    assert readiness(client) == (200, "database: ok\nmigrations: ok\nbroker: ok\n")
    MigrationRecorder.Migration.objects.filter(app="sharing").delete()
    assert readiness(client) == (503, "database: ok\nmigrations: failed\nbroker: ok\n")


def test_without_a_database_it_is_alive_but_not_ready_and_only_the_log_says_why(db, client, caplog):
    def refuse(*_):
        raise OperationalError("no route to db.internal")

    with connection.execute_wrapper(refuse):
        assert client.get("/healthz").status_code == 200
        assert readiness(client) == (503, "database: failed\nmigrations: failed\nbroker: ok\n")
    assert "no route to db.internal" in caplog.text


@pytest.mark.parametrize("text", ["0", "-1", "1h", "1.5"])
def test_a_limit_that_is_no_count_is_refused_by_name(monkeypatch, text):
    monkeypatch.setenv("SCHEDVIZ_RUN_SECONDS", text)
    with pytest.raises(ImproperlyConfigured, match="SCHEDVIZ_RUN_SECONDS must be a whole number"):
        checked.count("SCHEDVIZ_RUN_SECONDS", 1)
