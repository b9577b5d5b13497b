"""The settings for timeouts and connections, as they are read from the environment."""

import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.operations.stacks import ROOT


@pytest.fixture
def read_settings(monkeypatch):
    def read(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(ROOT / "schedviz/site/settings.py")

    return read


@pytest.mark.parametrize("text", ["0", "0.0", "-1", "5s", "nan", "1e9"])
def test_a_timeout_must_be_a_number_of_seconds(read_settings, text):
    with pytest.raises(ImproperlyConfigured, match="SCHEDVIZ_REAP_SECONDS must be a number"):
        read_settings(SCHEDVIZ_REAP_SECONDS=text)


def test_a_lease_must_outlast_a_missed_heartbeat(read_settings):
    assert read_settings(SCHEDVIZ_LEASE_SECONDS="10")["LEASE_SECONDS"] == 10
    with pytest.raises(ImproperlyConfigured, match="at least twice"):
        read_settings(SCHEDVIZ_LEASE_SECONDS="9.5")


def test_either_broker_gets_its_timeout(read_settings):
    embedded = read_settings(CELERY_BROKER_URL="", SCHEDVIZ_BROKER_SECONDS="0.5")
    assert embedded["CELERY_BROKER_TRANSPORT_OPTIONS"] == {"connect_args": {"timeout": 0.5}}
    redis = read_settings(CELERY_BROKER_URL="redis://127.0.0.1/0")
    assert redis["CELERY_BROKER_TRANSPORT_OPTIONS"]["socket_timeout"] == 0.5


@pytest.mark.parametrize(("query", "seconds"), [("", 60), ("?conn_max_age=0", 0)])
def test_postgres_connections_are_kept_unless_the_url_says_otherwise(read_settings, query, seconds):
    found = read_settings(DATABASE_URL=f"postgres://127.0.0.1/schedviz{query}")
    assert found["DATABASES"]["default"]["CONN_MAX_AGE"] == seconds


@pytest.mark.parametrize(
    ("method", "sent"), [("client_secret_basic", "$a%2Bb%25=/"), ("client_secret_post", "$a+b%=/")]
)
def test_a_client_secret_is_escaped_for_basic_authentication(read_settings, method, sent):
    found = read_settings(SCHEDVIZ_OIDC_AUTH_METHOD=method, SCHEDVIZ_OIDC_CLIENT_SECRET="$a+b%=/")
    assert found["_provider"]["secret"] == sent


@pytest.mark.parametrize(
    ("name", "text"), [("SCHEDVIZ_OIDC_AUTH_METHOD", "basic"), ("SCHEDVIZ_OIDC_DOMAINS", "*.a.com")]
)
def test_a_setting_for_single_sign_on_that_cannot_work_is_refused(read_settings, name, text):
    with pytest.raises(ImproperlyConfigured, match=f"{name} must"):
        read_settings(**{name: text})
