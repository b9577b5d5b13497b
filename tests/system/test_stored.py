"""Each archive in `stored/` is a release's database of its examples, and the reports that it gave."""

import json
import zipfile
from pathlib import Path

import pytest
import requests

from tests.system.processes import Installation

ARCHIVES = sorted((Path(__file__).parent / "stored").glob("*.zip"))
assert ARCHIVES


def without_new_fields(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_fields(now[key], then[key]) for key in then.keys() & now.keys()}
    if isinstance(now, list) and isinstance(then, list):
        return [without_new_fields(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.stem)
def test_what_a_release_stored_opens_whole(archive, tmp_path):
    installed, browser = Installation(tmp_path), requests.Session()
    with zipfile.ZipFile(archive) as files:
        files.extract("db.sqlite3", tmp_path / "data")
        reports = json.loads(files.read("reports.json"))
    with installed.serving():
        api = installed.api()
        browser.get(installed.link)
        for run, then in reports.items():
            now = api.get(f"{installed.url}/api/v1/runs/{run}/report/").json()
            assert without_new_fields(now, then) == then
            assert 'class="tile ' in browser.get(f"{installed.url}/runs/{run}/").text
            last = then["decisions"][-1]
            node = last["nodes"][0]
            page = browser.get(
                f"{installed.url}/runs/{run}/decisions/{last['index']}/",
                params={"node": node["name"], "filter": "NodeResourcesFit"},
            )
            assert "Room on the node" in page.text
