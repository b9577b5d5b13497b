"""A stored run is marked by the stated version of the engine, and by its added plugins."""

from types import SimpleNamespace

import pytest

from schedviz.analysis import engine_version
from schedviz.analysis.engine_version import current_engine, engine_has_changed

STORED_BY_THE_FIRST_RELEASE = "084f9f48d952e823"


@pytest.fixture(autouse=True)
def uncached():
    current_engine.cache_clear()
    yield
    current_engine.cache_clear()


def install(monkeypatch, version):
    package = SimpleNamespace(name="other", version=version)
    found = [SimpleNamespace(value="other:Plugin", dist=package)]
    monkeypatch.setattr(engine_version, "entry_points", lambda group: found)
    current_engine.cache_clear()


@pytest.mark.parametrize(("version", "has_changed"), [(1, False), (2, True)])
@pytest.mark.parametrize("stored", ["1", STORED_BY_THE_FIRST_RELEASE])
def test_only_a_new_version_is_a_change(stored, version, has_changed, monkeypatch):
    monkeypatch.setattr(engine_version, "ENGINE_VERSION", version)
    assert engine_has_changed(stored) == has_changed


def test_adding_or_upgrading_a_plugin_is_a_change(monkeypatch):
    without = current_engine()
    install(monkeypatch, "1.0")
    with_it = current_engine()
    assert (engine_has_changed(without), engine_has_changed(with_it)) == (True, False)
    install(monkeypatch, "1.1")
    assert engine_has_changed(with_it)
