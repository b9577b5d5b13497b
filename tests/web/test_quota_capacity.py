"""Capacity under a quota, through the API, the page and the command."""

import pytest
from click.testing import CliRunner

from schedviz.cli.main import main
from tests.builders import as_yaml, zoned
from tests.simulation.test_quotas import quota, web
from tests.web.test_what_if import words, work

CLUSTER = as_yaml(*zoned("a", "b"), quota({"pods": 5}), web(2), web(9, name="api"))


@pytest.mark.parametrize(
    ("option", "value", "said"),
    [
        ("workload", "Deployment/default/web", "has no pods left. The nodes alone would hold 3"),
        ("like", "a", "Deployment default/api has 3 of 9 pods, as quota default/team"),
    ],
)
def test_all_three_name_the_quota_and_quote_the_server(
    api, browser, finished, tmp_path, option, value, said
):
    path = f"/api/v1/runs/{finished(CLUSTER).pk}/capacity/"
    study = api.post(path, {option: value}, "application/json").json()
    work()
    (file := tmp_path / "input.yaml").write_text(CLUSTER)
    printed = CliRunner().invoke(main, ["capacity", str(file), f"--{option}", value]).stdout
    result = api.get(f"/api/v1/studies/{study['id']}/").text
    for text in (result, words(browser.get(study["page"])), " ".join(printed.split())):
        assert said in text
        assert "exceeded quota: team, requested: pods=1, used: pods=5, limited: pods=5" in text
        assert "FailedScheduling" not in text
