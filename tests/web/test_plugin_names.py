"""A plugin goes by one name, wherever people read it."""

import re

from schedviz.contrib.coscheduling import Coscheduling
from schedviz.scheduler.registry import BUILT_IN, title_of
from tests.builders import as_yaml, config, node, pod
from tests.cli.test_explain import explain
from tests.web.test_pages import words

OBJECTS = [node("a"), node("b"), node("c", 1), pod("x", "1", "2Gi", on="b"), pod("p", "2")]
PACKING = {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}


def test_the_plugins_that_come_with_it_go_by_their_names_in_a_configuration():
    assert [title_of(name) for name in BUILT_IN] == list(BUILT_IN)
    assert not Coscheduling.title


def test_a_title_takes_the_place_of_the_name_everywhere(monkeypatch, browser, finished):
    monkeypatch.setattr(BUILT_IN["NodeResourcesFit"], "title", "Roominess")
    text = as_yaml(*OBJECTS)
    shown = [explain("-", "--pod", "p", "--node", name, text=text).stdout for name in "abc"]
    run = finished(text)
    packed = finished(as_yaml(*OBJECTS, config({"pluginConfig": [PACKING]})))
    decision = run.decisions.get().get_absolute_url()
    paths = [
        run.get_absolute_url(),
        f"/runs/{packed.pk}/compare/{run.pk}/",
        f"{decision}export.html",
        f"{decision}?node=b",
        f"{decision}?node=c&rejected_by=NodeResourcesFit",
        f"{decision}?node=c&filter=NodeResourcesFit",
        f"{decision}?node=a&score=NodeResourcesFit",
    ]
    for path in paths:
        page = browser.get(path)
        # The comparison also quotes the configuration, where only the class's name will do.
        visible = words(page).replace("name: NodeResourcesFit", "")
        labels = re.findall(r'(?:aria-label|title)="([^"]*)"', page.text)
        shown.append(" ".join((visible, *labels)))
    for each in shown:
        assert "Roominess" in each
        assert "NodeResourcesFit" not in each
